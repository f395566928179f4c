import { readFileSync } from "node:fs";
import { createContext } from "../../../src/api/context.ts";
import { answer } from "../../../src/api/verbs/answer.ts";
import { intake } from "../../../src/base/intake.ts";
import { nonogramKit } from "../../../src/kits/nonogram/kit.ts";
import { puzzleOf } from "../../../src/kits/nonogram/puzzle.ts";
import { sharedPath } from "../../support/needs.ts";

export const readAll = async (data, name) => [
  ...(await nonogramKit.codec.read(intake({ name, data }), createContext({}))),
];

export async function read(data, name) {
  const [puzzle] = await readAll(data, name);
  if (puzzle instanceof Error) throw puzzle;
  return puzzle;
}

export const sharedFile = (name) => readFileSync(sharedPath(`data/nonogram/${name}`));

export const ask = (verb, puzzle, options = {}, request = {}) =>
  answer(verb, nonogramKit, puzzle, createContext(options), request);

export function randomPuzzle(random, width, height, inks = 1, density = 0.45) {
  const colours = [...(inks === 1 ? ".#" : ".abc".slice(0, inks + 1))].map((symbol, index) => ({
    symbol,
    rgb: ["#ffffff", "#000000", "#ff0000", "#0000ff"][index],
  }));
  const picture = Uint8Array.from({ length: width * height }, () =>
    random.fraction() < density ? 1 + random.below(inks) : 0,
  );
  return puzzleOf({ width, height }, colours, picture);
}
