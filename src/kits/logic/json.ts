import { PuzzleError } from "../../base/errors.ts";
import type { Source } from "../../base/intake.ts";
import { isRecord, jsonPuzzles } from "../json-puzzles.ts";
import { unreadFields, unreadIn } from "../losses.ts";
import { clueOfKind } from "./kinds.ts";
import { type Frame, itemsById, type LogicPuzzle, MOST_CLUES, POSITION } from "./puzzle.ts";
import { type Draft, readClues, supposedFrame } from "./reader/assemble.ts";
import { type Fault, frameOf, type Layout, type Listing, takeSetting } from "./reader/categories.ts";
import { questionsIn } from "./reader/questions.ts";
import { settingOf } from "./reader/sentences.ts";

const VERSION = 1;
const SHAPE = 'write {"categories": {"name": ["Ada", "Ben"], "pet": ["cat", "dog"]}, "clues": ["Ada has the cat."]}';

const FIELDS = "kind version title introduction row board axis categories headings clues question".split(" ");

const isText = (value: unknown) => typeof value === "string";

export function readJson(source: Source): Iterable<LogicPuzzle | PuzzleError> {
  return jsonPuzzles(source, VERSION, (data, line) => {
    const fault: Fault = (message, fix) => new PuzzleError(message, { file: source.name, line, fix });
    const { clues: written, title, introduction, question } = data;
    if (!Array.isArray(written)) throw fault('a logic puzzle needs a list of "clues"', SHAPE);
    if (written.length > MOST_CLUES) throw fault(`a logic puzzle may have at most ${MOST_CLUES} clues`);
    const declared = frameIn(data, fault);
    const supposed = supposedFrame(
      declared,
      written.map((clue) => (isText(clue) ? clue : clue?.kind === "same" ? "" : "position")),
    );
    const items = itemsById(supposed);
    const drafts = written.map((clue: unknown, index): Draft => {
      const own: Fault = (message, fix) => fault(`clue ${index + 1}: ${message}`, fix);
      if (isText(clue)) return { text: clue.replace(/\s+/g, " ").trim(), fault: own };
      if (!isRecord(clue)) throw own("expected a sentence, or an object with a kind and items", SHAPE);
      return { ...clueOfKind(supposed, items, clue, own), fault: own };
    });
    const story = [introduction].flat().filter(isText);
    const setting = settingOf(supposed, story);
    const { frame, clues } = readClues(declared, setting, drafts);
    const questions = [question]
      .flat()
      .filter(isText)
      .flatMap((text) => {
        const item = items.get(text);
        return item
          ? [{ text: `Where is ${text}?`, asks: { item, category: POSITION } }]
          : questionsIn({ ...setting, frame }, text);
      });
    return {
      ...(isText(title) && { title }),
      introduction: story,
      ...frame,
      clues,
      questions,
      ...unreadIn(undefined, unreadFields(data, FIELDS)),
    };
  });
}

function frameIn({ categories, axis, board, row, headings }: Record<string, unknown>, fault: Fault): Frame {
  if (!isRecord(categories) || Object.keys(categories).length === 0)
    throw fault('a logic puzzle needs "categories"', SHAPE);
  const lists: [unknown, unknown][] = [
    ...(isRecord(axis) ? [[axis.name, axis.values] as [unknown, unknown]] : []),
    ...Object.entries(categories),
  ];
  const listings = lists.map(([name, values]): Listing => {
    if (
      !isText(name) ||
      !Array.isArray(values) ||
      values.length < 2 ||
      !values.every((value) => isText(value) || typeof value === "number")
    )
      throw fault(`the category ${JSON.stringify(name)} needs a list of at least two values`, SHAPE);
    return { heading: name, ways: [values.map(String)], fault };
  });
  const axisName = isRecord(axis) ? axis.name : (axis ?? undefined);
  if (axisName !== undefined && !isText(axisName)) throw fault('"axis" must name a category');
  if (row !== undefined && !(isText(row) && /^[a-z]+$/.test(row)))
    throw fault('"row" must be one word for a position, such as "house"');
  const layout: Layout = { row, axis: axisName, fault };
  if (board !== undefined && (!takeSetting(`board: ${board}`, layout, fault) || !layout.board))
    throw fault('"board" must be a size, such as "3x3"');
  const frame = frameOf(listings, layout, (name) => name);
  for (const category of frame.categories) {
    const heading = isRecord(headings) ? headings[category.name] : undefined;
    if (isText(heading)) category.heading = heading;
  }
  return frame;
}

export function toJson({ title, introduction, categories, row, axis, board, clues, questions }: LogicPuzzle): string {
  const headings = categories.flatMap(({ name, heading }) => (heading ? [[name, heading]] : []));
  const data = {
    kind: "logic",
    version: VERSION,
    title,
    introduction: introduction.length > 0 ? introduction : undefined,
    row,
    board: board && `${board.width}x${board.height}`,
    axis: row && axis !== undefined ? categories[axis].name : undefined,
    categories: Object.fromEntries(categories.map(({ name, values }) => [name, values])),
    headings: headings.length > 0 ? Object.fromEntries(headings) : undefined,
    clues: clues.map(({ text }) => text),
    question: questions.length > 0 ? questions.map(({ text }) => text) : undefined,
  };
  return `${JSON.stringify(data, undefined, 2)}\n`;
}
