// A program with known values is a puzzle to hand to someone: making one, and drawing it.

import type { Values } from "../../src/kits/program/door.ts";
import { tasks, verbs } from "../engine/client.ts";
import { type Controls, type Level, PuzzleError, stringifyJson } from "../engine/core.ts";
import { ask, type Draft } from "../work/work.ts";
import { settledScene, solutionScene } from "./scenes.ts";

/** Nobody asked for this search, so it must not hold a core for long. */
const SECONDS_UNASKED = 3;

/** The program with enough of one solution revealed, as known values, to make that the only one. */
export async function revealed(
  program: Draft,
  clues: string,
  difficulty: Level,
  controls: Controls,
): Promise<Draft | undefined> {
  const bare = { ...program, options: { ...program.options, assign: undefined } };
  const { status } = await verbs.check(...ask(bare, controls));
  if (status === "none") throw new PuzzleError("these rules have no solution");
  if (status === "unique") {
    throw new PuzzleError("these rules have only one solution already, so there is nothing to reveal", {
      fix: "take away their givens first",
    });
  }
  const { assign } = await verbs.generate(...ask(bare, { clues, difficulty, ...controls }));
  if (!assign) return undefined;
  const title = `${program.title.replace(/ \(\w+\)$/, "")} (${difficulty})`;
  return { ...program, title, options: { ...bare.options, assign: stringifyJson(assign) } };
}

/** What to show as the program is typed: its known values in their places if it has some, and otherwise a solution. */
export async function previewOf(program: Draft, signal: AbortSignal) {
  const isPosed = program.options?.assign !== undefined;
  const { status, solutions, optimal } = await verbs.solve<Values>(
    ...ask(program, { signal, timeout: SECONDS_UNASKED }),
  );
  if (status === "none") return { caption: "These rules have no solution. Check says why.", scene: { parts: [] } };
  if (solutions.length === 0) return undefined;
  const { given, looks } = await tasks(signal).outline(program);
  if (isPosed)
    return { isPosed, caption: "The known values", scene: settledScene(solutions[0], new Set(given), looks) };
  const caption = optimal === false ? "A solution, though perhaps not the best" : "A solution, as the rules stand";
  return { caption, scene: solutionScene(solutions[0], looks) };
}
