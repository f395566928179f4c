// Puts a solution of ours on pzpr's board, for puzz.link's own checker to judge.
import pzpr from "pzpr";

const shade = (cell, value) => cell.setQans(value);
const write = (cell, value) => value > 0 && cell.qnum < 0 && cell.setAnum(value);

/** For each genre that pzpr knows, how it holds a cell's value. */
const ENTERING = {
  akari: shade,
  cave: undefined,
  "country-road": undefined,
  "easy-as-abc": write,
  fillomino: write,
  galaxies: undefined,
  hashi: undefined,
  heyawake: shade,
  hitori: shade,
  kakuro: (cell, value) => value > 0 && cell.setAnum(value),
  kurodoko: shade,
  lits: shade,
  masyu: undefined,
  norinori: shade,
  numberlink: undefined,
  nurikabe: shade,
  "ripple-effect": write,
  shakashaka: (cell, value) => cell.setQans([0, 5, 4, 3, 2][value]),
  shikaku: undefined,
  skyscrapers: write,
  slant: (cell, value) => cell.setQans(30 + value),
  slitherlink: undefined,
  "star-battle": shade,
  tapa: shade,
  yajilin: shade,
};

export const isKnownToPzpr = (genre) => genre in ENTERING;

/** The names of the rules that pzpr finds broken. */
export function pzprFaults(genre, link, { cells, lines, borders }) {
  const theirs = new pzpr.Puzzle().open(link.trim().replace("?cave/", "?bag/"));
  const { board } = theirs;
  const at = ({ bx, by }) => cells?.[by >> 1]?.[bx >> 1];
  const enter = ENTERING[genre];
  if (enter) for (const cell of Array.from(board.cell)) enter(cell, at(cell));
  for (const border of Array.from(board.border)) {
    const { bx, by, sidecell } = border;
    const on = (sides) => Number((by % 2 === 0 ? sides.h : sides.v)[by >> 1][bx >> 1]);
    if (lines) border.setLineVal(on(lines));
    if (borders) border.setQans(on(borders));
    // There a cave is drawn as the loop around it.
    if (genre === "cave") border.setLineVal(Number((at(sidecell[0]) === 0) !== (at(sidecell[1]) === 0)));
    if (genre === "fillomino") border.setQans(Number(at(sidecell[0]) !== at(sidecell[1])));
  }
  return Array.from(theirs.check(true));
}
