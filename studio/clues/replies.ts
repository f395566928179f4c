// What a player can ask about a lock or a logic grid, each as a job that ends in a reply.

import { tasks, verbs } from "../engine/client.ts";
import type { Controls, Fact, Scene, Step } from "../engine/core.ts";
import type { Tone } from "../ui/message.tsx";
import { ask, type Draft } from "../work/work.ts";

export interface Reply {
  tone?: Tone;
  text?: string;
  /** Labels of the rules to list, and to light up. */
  rules?: string[];
  notes?: string[];
  scene?: Scene;
  /** What was asked about. */
  about?: Fact[];
  /** An answer that the player has given in words, to be ticked in the grid. */
  ticks?: Fact[];
  /** Every step, from an empty grid. */
  steps?: Step[];
}

export type Question = (puzzle: Draft, controls: Required<Controls>) => Promise<Reply>;

const STOPPED: Reply = { tone: "warn", text: "Stopped before an answer was found." };

export const solution: Question = async (puzzle, controls) => {
  const { status, solutions, conflict, notes, answer } = await verbs.check(...ask(puzzle, controls));
  if (status === "none") return { tone: "bad", text: "No solution. These clues cannot all hold:", rules: conflict };
  if (status !== "unique" && status !== "multiple") return STOPPED;
  const scene = await tasks(controls.signal).draw(puzzle, { solution: solutions[0], other: solutions[1] });
  if (status === "multiple")
    return { tone: "warn", text: "There is more than one solution. Here are two.", scene, notes };
  const answers = [answer ?? []].flat().filter((one) => one !== null);
  const closing = answers.length > 0 ? ` The answer: ${answers.join("; ")}.` : "";
  return { text: `There is exactly one solution.${closing}`, scene, notes };
};

export const whyNot =
  (what: string, supposed: Fact[] | string): Question =>
  async (puzzle, controls) => {
    const [text, options] = ask(puzzle, controls);
    const { status, conflict: rules = [] } = await verbs.whyNot(text, supposed, options);
    const about = typeof supposed === "string" ? [] : supposed;
    if (status === "possible") return { tone: "good", text: `The clues allow ${what}.`, about };
    if (status !== "refuted") return STOPPED;
    const cause =
      rules.length === 0
        ? "the layout of the puzzle forbids it."
        : rules.length === 1
          ? "this forbids it:"
          : "together, these forbid it:";
    return { text: `Not ${what}, because ${cause}`, rules, about };
  };

export const explanation: Question = async (puzzle, controls) => {
  const { status, steps } = await verbs.explain(...ask(puzzle, controls));
  if (status === "none") return solution(puzzle, controls);
  if (status === "solved") return { steps };
  const text =
    status === "partial" ? "The clues force no more than this: there are several solutions." : "Stopped early.";
  return { tone: "warn", text, steps: steps.length > 0 ? steps : undefined };
};
