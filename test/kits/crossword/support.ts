import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { intake } from "../../../src/base/intake.ts";
import { crosswordKit } from "../../../src/kits/crossword/kit.ts";

export const kit = crosswordKit;

/** The kit without its own search and reasons, so that every verb goes through the model. */
export const general = { ...kit, search: undefined, tutor: undefined };

export async function readAll(content, options = {}, platform = undefined) {
  return [...(await kit.codec.read(intake(content), createContext(options, platform)))];
}

export async function read(content, options = {}, platform = undefined) {
  const [puzzle] = await readAll(content, options, platform);
  if (puzzle instanceof Error) throw puzzle;
  return puzzle;
}

/** A frame may be given with `/` between its rows. */
export async function ask(verb, frame, options = {}, request = {}, using = kit) {
  const puzzle = await read(typeof frame === "string" ? frame.replaceAll("/", "\n") : frame, options);
  return answer(verb, using, puzzle, createContext(options), request);
}

export const problemWith = (work) =>
  work.then(
    () => undefined,
    (error) => error.problem ?? Promise.reject(error),
  );

/** Every run of two or more squares, across and then down. */
export function runsIn(rows) {
  const columns = [...rows[0]].map((_, column) => rows.map((row) => [...row][column]).join(""));
  return [...rows, ...columns].flatMap((line) => line.split("#")).filter((run) => run.length > 1);
}

/** Every fill, by trying each letter in each empty square. */
export function bruteForce(rows, words, letters) {
  const typed = runsIn(rows);
  const fills = [];
  const grow = (now) => {
    const runs = runsIn(now);
    const fits = (run, index) => !typed[index].includes(".") || words.some((word) => new RegExp(`^${run}$`).test(word));
    if (!runs.every(fits)) return;
    const text = now.join("/");
    if (text.includes(".")) for (const letter of letters) grow(text.replace(".", letter).split("/"));
    else if (new Set(runs).size === runs.length) fills.push(now);
  };
  grow(rows);
  return fills;
}

/** A small frame in which every empty square is in an entry, and a list with words of every length. */
export function randomCase(random, letters = "ABC") {
  const [width, height] = [2 + random.below(3), 2 + random.below(2)];
  const mark = () => (random.below(5) === 0 ? "#" : random.below(9) === 0 ? random.pick(letters) : ".");
  const grid = Array.from({ length: height }, () => Array.from({ length: width }, mark));
  const open = (row, column) => (grid[row]?.[column] ?? "#") !== "#";
  const rows = grid.map((row, r) =>
    row
      .map((square, c) => (open(r - 1, c) || open(r + 1, c) || open(r, c - 1) || open(r, c + 1) ? square : "#"))
      .join(""),
  );
  const word = (length) => Array.from({ length }, () => random.pick(letters)).join("");
  const words = [2, 3, 4].flatMap((length) => Array.from({ length: 2 + random.below(length * 5) }, () => word(length)));
  return { rows, frame: rows.join("/"), words: [...new Set(words)], options: { words: words.join("\n") } };
}
