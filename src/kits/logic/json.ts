import * as v from "valibot";
import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { checked, type JsonInput, oneOrMore, RECORD, TEXT } from "../../base/json-input.ts";
import { jsonPuzzles } from "../json-puzzles.ts";
import { asUnread, unreadFields } from "../losses.ts";
import { clueOfKind } from "./kinds.ts";
import { type Frame, itemsById, type LogicPuzzle, MOST_CLUES, POSITION } from "./puzzle.ts";
import { type Draft, readClues, supposedFrame } from "./reader/assemble.ts";
import { type Fault, frameOf, type Layout, type Listing, takeSetting } from "./reader/categories.ts";
import { questionsIn } from "./reader/questions.ts";
import { settingOf } from "./reader/sentences.ts";

const VERSION = 1;
const SHAPE = 'write {"categories": {"name": ["Ada", "Ben"], "pet": ["cat", "dog"]}, "clues": ["Ada has the cat."]}';

const VALUES = v.pipe(v.array(TEXT), v.minLength(2, "must have at least two values"));
const LOGIC = v.object({
  kind: v.optional(v.unknown()),
  version: v.optional(v.unknown()),
  title: v.nullish(TEXT),
  introduction: oneOrMore(v.string()),
  row: v.optional(v.pipe(v.string(), v.regex(/^[a-z]+$/, 'must be one word for a position, such as "house"'))),
  ring: v.optional(v.object({ numbered: v.picklist([1, 0, -1]), outward: v.optional(v.boolean()) })),
  board: v.optional(TEXT),
  axis: v.nullish(v.union([v.string(), v.object({ name: v.string(), values: VALUES })], "must name a category")),
  categories: v.pipe(RECORD, v.minEntries(1, "must hold a category")),
  headings: v.nullish(RECORD, {}),
  clues: v.pipe(
    v.array(v.union([v.string(), RECORD], "must be a sentence, or an object with a kind and items")),
    v.maxLength(MOST_CLUES, `may be at most ${MOST_CLUES}`),
  ),
  question: oneOrMore(v.string()),
});

export function readJson(source: Source): Iterable<LogicPuzzle | PuzzleError> {
  return jsonPuzzles(source, VERSION, (input) => {
    const data = checked(LOGIC, input, SHAPE);
    const declared = frameIn(data, input);
    const texts = data.clues.map((clue) => (typeof clue === "string" ? clue : clue.kind === "same" ? "" : "position"));
    const supposed = supposedFrame(declared, texts);
    const items = itemsById(supposed);
    const drafts = data.clues.map((clue, index): Draft => {
      const fault: Fault = (message, fix) => faultAt(input, "clues", index)(`clue ${index + 1}: ${message}`, fix);
      if (typeof clue === "string") return { text: clue.replace(/\s+/g, " ").trim(), fault };
      return { ...clueOfKind(supposed, items, clue, fault), fault };
    });
    const { title, introduction } = data;
    const setting = settingOf(supposed, introduction);
    const { frame, clues } = readClues(declared, setting, drafts, true);
    const questions = data.question.flatMap((text) => {
      const item = items.get(text);
      if (!item) return questionsIn({ ...setting, frame }, text);
      return [{ text: `Where is ${text}?`, asks: { item, category: POSITION } }];
    });
    const unread = asUnread(unreadFields(input.data, Object.keys(LOGIC.entries)));
    return { ...(title && { title }), introduction, ...frame, clues, questions, ...unread };
  });
}

function faultAt(input: JsonInput, ...path: unknown[]): Fault {
  return (message, fix) => new PuzzleError(message, { ...input.placeOf(...path), fix });
}

function frameIn(
  { categories, axis, board, row, ring, headings }: v.InferOutput<typeof LOGIC>,
  input: JsonInput,
): Frame {
  const listings = Object.entries(categories).map(([name, list]): Listing => {
    const fault = faultAt(input, "categories", name);
    const values = v.safeParse(VALUES, list);
    if (!values.success) throw fault(`the category "${name}" needs a list of at least two values`, SHAPE);
    return { heading: name, ways: [values.output], fault };
  });
  const fault = faultAt(input, board === undefined ? "axis" : "board");
  const layout: Layout = {
    row: row ?? (ring && "seat"),
    ring,
    axis: typeof axis === "string" ? axis : axis?.name,
    fault,
  };
  if (axis && typeof axis === "object") listings.unshift({ heading: axis.name, ways: [axis.values], fault });
  if (board !== undefined && (!takeSetting(`board: ${board}`, layout, fault) || !layout.board))
    throw fault('"board" must be a size, such as "3x3"');
  const frame = frameOf(listings, layout, (name) => name);
  for (const category of frame.categories) {
    const heading = headings[category.name];
    if (typeof heading === "string") category.heading = heading;
  }
  return frame;
}

export function toJson({
  title,
  introduction,
  categories,
  row,
  ring,
  axis,
  board,
  clues,
  questions,
}: LogicPuzzle): string {
  const headings = categories.flatMap(({ name, heading }) => (heading ? [[name, heading]] : []));
  const data = {
    kind: "logic",
    version: VERSION,
    title,
    introduction: introduction.length > 0 ? introduction : undefined,
    row,
    ring,
    board: board && `${board.width}x${board.height}`,
    axis: row && axis !== undefined ? categories[axis].name : undefined,
    categories: Object.fromEntries(categories.map(({ name, values }) => [name, values])),
    headings: headings.length > 0 ? Object.fromEntries(headings) : undefined,
    clues: clues.map(({ text }) => text),
    question: questions.length > 0 ? questions.map(({ text }) => text) : undefined,
  };
  return `${JSON.stringify(data, undefined, 2)}\n`;
}
