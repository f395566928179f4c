// A position, and what a hint says of it, as marks on the shared board.
import { placeName } from "../../src/board/place.ts";
import type { Fact } from "../engine/core.ts";
import { type Board, chainHighlights, highlightMarks, type Mark, type Sketch, type Tone } from "../engine/drawing.ts";
import type { Advice } from "../hints/advice.ts";
import { type Choice, choiceOf, claimIn, type Game, type Position, type Site, textOf } from "./game.ts";

/** With more values than this, pencil marks stand side by side, and not each in a place of its own. */
const MOST_PLACED = 25;

const writtenCells = new WeakMap<Board, Set<string>>();

function isWrittenIn(board: Board, at: Site["at"]): boolean {
  if (!writtenCells.has(board)) {
    const numbers = board.marks.filter(({ look }) => look === "number");
    writtenCells.set(board, new Set(numbers.flatMap((mark) => mark.at.map(placeName))));
  }
  return at.on === "cell" && writtenCells.get(board)?.has(placeName(at)) === true;
}

/** For a value that draws nothing. A dot would spoil a clue's number, so that is ringed. */
function emptySketch(at: Site["at"], board: Board): Sketch {
  if (at.on === "side") return { look: "small cross" };
  if (isWrittenIn(board, at)) return { look: "large circle" };
  return { look: board.grid === "picture" ? "cross" : "dot" };
}

export function valueMark(board: Board, { at, layer }: Omit<Site, "name">, { sketch }: Choice, tone: Tone): Mark {
  const isNoted = tone === "answer" && (!sketch || layer.note !== undefined);
  const empty = layer.note ? { look: "small cross" } : emptySketch(at, board);
  return { ...(sketch ?? empty), at: [at], tone: isNoted ? "note" : tone };
}

function pencilMark({ at, layer }: Site, values: readonly number[], tone: Tone): Mark {
  const text = (choice: Choice) => (values.includes(choice.value) ? (choice.sketch?.symbol ?? textOf(choice)) : "");
  const texts = layer.choices.map(text);
  const placed = texts.length > MOST_PLACED ? texts.filter(Boolean) : texts;
  return { look: "candidates", at: [at], texts: placed, tone, struck: tone !== "note" };
}

export function positionMarks(game: Game, { values }: Position, marksAt: (site: Site) => number[]): Mark[] {
  // Places that hold the same share one mark, which is far quicker to lay out.
  const alike = new Map<Choice, Mark>();
  const apart: Mark[] = [];
  for (const site of game.sites.values()) {
    const choice = choiceOf(site.layer, values[site.name]);
    const marks = choice || site.at.on !== "cell" || site.layer.note ? [] : marksAt(site);
    if (marks.length > 0) apart.push(pencilMark(site, marks, "note"));
    if (choice && !choice.sketch && isWrittenIn(game.board, site.at))
      apart.push(valueMark(game.board, site, choice, "answer"));
    else if (choice && !alike.get(choice)?.at.push(site.at))
      alike.set(choice, valueMark(game.board, site, choice, "answer"));
  }
  return [...alike.values(), ...apart];
}

function factMarks(game: Game, facts: readonly Fact[], tone: Tone): Mark[] {
  const claims = facts.flatMap((fact) => claimIn(game, fact) ?? []);
  return [...new Set(claims.map(({ site }) => site))].flatMap((site) => {
    const own = claims.filter((claim) => claim.site === site);
    const ruledOut = own.map(({ choice }) => choice.value);
    const left = site.layer.choices.filter(({ value }) => !ruledOut.includes(value));
    const choice = own.find(({ holds }) => holds)?.choice ?? (left.length === 1 ? left[0] : undefined);
    // An ink keeps its own colour, so an outline shows the tone.
    const outline = choice?.sketch?.colours ? [{ look: "highlight", at: [site.at], tone }] : [];
    if (choice) return [valueMark(game.board, site, choice, tone), ...outline];
    return site.at.on === "cell" ? pencilMark(site, ruledOut, tone) : [];
  });
}

/** `focus` is where a step looks. A chain shows its links so far, and its conclusion only after the last. */
export function adviceMarks(game: Game, advice: Advice | undefined, focus = advice?.step?.focus ?? []): Mark[] {
  const pointedAt = (names: readonly string[], tone: Tone) => highlightMarks(game.board, [{ names, tone }]);
  if (advice?.type === "mistakes") {
    const names = advice.wrong.map(({ name }) => name);
    return pointedAt(names, "clash");
  }
  if (advice?.type !== "step") return [];
  const { step, strength, link } = advice;
  if (strength !== "step") return pointedAt(focus, "focus");
  if (!step.chain?.[link]) return [...pointedAt(focus, "focus"), ...factMarks(game, step.learns, "learnt")];
  const links = step.chain.slice(0, link + 1);
  const supposed = links.flatMap(({ learns }) => learns);
  return [
    ...pointedAt(links[link].focus, "focus"),
    ...factMarks(game, supposed, "supposed"),
    ...highlightMarks(game.board, chainHighlights(links)),
  ];
}
