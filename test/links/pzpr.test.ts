// pzpr is puzz.link's own program. It makes random boards here, and we must read from its links what it put in them.
import pzpr from "pzpr";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { writePuzzlink } from "../../src/kits/pencil/links/puzzlink.ts";
import { decoded } from "./support.ts";

const UNTOLD = -2;
const SMALL = [UNTOLD, 0, 1, 2, 3, 4];
const LARGE = [UNTOLD, 1, 9, 15, 16, 99, 255, 256, 999];

const nameOf = ({ bx, by }) => `r${(by >> 1) + 1}c${(bx >> 1) + 1}${bx % 2 === 0 ? ":corner" : ""}`;
const told = (number) => (number === UNTOLD ? "?" : number);

const numbers =
  (values, group = "cell") =>
  (board, random) =>
    sample(board[group], random, (place) => {
      place.qnum = random.pick(values);
      return told(place.qnum);
    });

function sample(places, random, fill) {
  const share = random.pick([3, 40]);
  const chosen = Array.from(places).filter((_, index) => index === 0 || random.below(share) === 0);
  return chosen.map((place) => ({ at: [nameOf(place)], value: fill(place) }));
}

const arrows = (board, random) =>
  sample(board.cell, random, (cell) => {
    Object.assign(cell, { qnum: random.pick([UNTOLD, 0, 15, 16, 49]), qdir: random.below(5) });
    return [told(cell.qnum), [null, "Up", "Down", "Left", "Right"][cell.qdir]];
  });

const lists = (board, random) =>
  sample(board.cell, random, (cell) => {
    cell.qnums = random.pick([
      [0],
      [8],
      [UNTOLD],
      [5, 1],
      [UNTOLD, 3],
      [1, 3, UNTOLD],
      [1, 1, 1, 1],
      [1, UNTOLD, 1, 1],
    ]);
    return cell.qnums.map(told);
  });

const sums = (board, random) =>
  sample(board.cell, random, (cell) => {
    Object.assign(cell, { ques: 51, qnum: random.pick([0, 3, 19, 20, 45]), qnum2: random.pick([0, 4, 21]) });
    return [cell.qnum2 || null, cell.qnum || null];
  });

/** Rooms are rectangles, cut by whole lines of borders. */
function rooms(board, random) {
  const isCut = Array.from({ length: 300 }, () => random.below(3) === 0);
  for (const border of Array.from(board.border)) border.ques = Number(isCut[border.bx % 2 ? border.by + 1 : border.bx]);
  board.roommgr.rebuild();
  return board.roommgr.components.map((room) => {
    room.top.qnum = random.pick([-1, 1, 17]);
    const cells = Array.from(room.clist).sort((a, b) => a.id - b.id);
    return { at: cells.map(nameOf), value: room.top.qnum < 0 ? undefined : room.top.qnum };
  });
}

test.each([
  ["slither", "number", numbers(SMALL)],
  ["lightup", "block", numbers(SMALL)],
  ["shakashaka", "block", numbers(SMALL)],
  ["gokigen", "number", numbers(SMALL, "cross")],
  ["numlin", "number", numbers(LARGE)],
  ["cave", "number", numbers(LARGE)],
  ["fillomino", "given", numbers(LARGE)],
  ["ripple", "given", numbers(LARGE)],
  ["hitori", "number", numbers([1, 15, 36, 99])],
  ["yajilin", "arrow", arrows],
  ["tapa", "number", lists],
  ["kakuro", "block", sums],
  ["country", "room", rooms],
  ["heyawake", "room", rooms],
])("%s links mean to us what they mean to pzpr", (id, layer, fill) => {
  const random = new Random(1);
  for (let round = 0; round < 8; round++) {
    const theirs = new pzpr.Puzzle().open(`${id}/${2 + random.below(20)}/${2 + random.below(20)}`);
    const clues = fill(theirs.board, random);
    const url = theirs.getURL();
    const puzzle = decoded(url);
    expect(puzzle.clues[layer], url).toEqual(clues);
    expect(decoded(new pzpr.Puzzle().open(writePuzzlink(puzzle)).getURL()), url).toEqual(puzzle);
  }
});
