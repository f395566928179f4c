import { expect, test } from "vitest";
import { createContext } from "../../src/api/context.ts";
import { orError } from "../../src/base/errors.ts";
import { intake } from "../../src/base/intake.ts";
import { parseJsonInput } from "../../src/base/json-input.ts";
import { identify } from "../../src/kits/registry.ts";

async function read(kind, text) {
  const source = intake({ name: "a.json", data: text });
  const { codec } = await identify(source, { kind }).load();
  try {
    const [first] = await codec.read(source, createContext({}));
    return first.problem ?? first;
  } catch (error) {
    return error.problem ?? Promise.reject(error);
  }
}

test.each([
  ['{\n"a": [1, 2, 3, 4,\n],\n"b": "some more text"}', 3],
  ['{\n"a": 1\n"b": 2}', 3],
  ['{\n"a": [1,\n2', 3],
])("damage in %j is on line %i", (text, line) => {
  expect(orError(() => parseJsonInput(intake(text))).problem.line).toBe(line);
});

const PETS = '"categories": {\n"name": ["Ada", "Ben"],\n"pet": ["cat", "dog"]}';
const IPUZ = '"kind": ["http://ipuz.org/crossword#1"],\n"dimensions": {"width": 2, "height": 2}';

test.each([
  [
    "lock",
    '{"clues": [\n{"guess": "12", "placed": 1},\n{"guess": "34", "placed": "x"}]}',
    3,
    '"clues[1].placed" must be a whole number',
  ],
  ["lock", '{"clues": [\n{"guess": "12", "plaecd": 1}]}', 2, '"clues[0].plaecd" is not a field'],
  ["lock", '{"clues": [\n{"placed": 1}]}', 2, '"clues[0].guess" is missing'],
  ["lock", '{"clues": [\n{"guess": "12", "placed": 1},\n{"guess": "34", "placed": 3}]}', 3, "clue 2: these counts"],
  ["lock", '{\n"version": 2, "clues": []}', 2, "reads version 1"],
  ["logic", `{${PETS},\n"clues": "Ada has the cat."}`, 4, '"clues" must be a list'],
  ["logic", `{${PETS},\n"clues": ["Ada has the cat.",\n"Ben frobs."]}`, 5, "clue 2"],
  ["logic", '{"categories": {\n"name": ["Ada", "Ben"],\n"pet": "cat"}, "clues": []}', 3, 'the category "pet"'],
  ["nonogram", '{"rowNumbers": [\n[1],\n["x"]], "columnNumbers": [[1]]}', 3, '"rowNumbers[1][0]" is not a block'],
  ["crossword", `{${IPUZ},\n"puzzle": [[1, 2],\n[3]]}`, 4, 'row 2 of "puzzle"'],
  ["crossword", `{${IPUZ}}`, 1, '"puzzle" is missing'],
])("a fault in the JSON of a %s is named and located: %j", async (kind, text, line, message) => {
  expect(await read(kind, text)).toMatchObject({ file: "a.json", line, message: expect.stringContaining(message) });
});

test("a category may have any name", async () => {
  const { categories } = await read("logic", `{${PETS.replace('"pet"', '"constructor"')}, "clues": []}`);
  expect(categories.map(({ name }) => name)).toEqual(["name", "constructor"]);
});
