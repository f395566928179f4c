// What a player can ask about a lock or a logic grid, each as a job that ends in a reply.

import { counted } from "../../src/base/english.ts";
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
  /** The player's marks that are false. */
  wrong?: Fact[];
  /** What was asked about. */
  about?: Fact[];
  /** The next step from the player's marks. */
  hint?: Step;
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
  return { tone: "good", text: `There is exactly one solution.${closing}`, scene, notes };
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

/** A very large grid has no square for some facts. Steps that leave nothing to mark are passed over. */
export const hint =
  (known: Fact[], canMark: (facts: Fact[]) => boolean = () => true): Question =>
  async (puzzle, controls) => {
    const { status, steps, wrong = [] } = await verbs.explain(...ask(puzzle, { known, steps: 1, ...controls }));
    if (status === "none") return solution(puzzle, controls);
    if (status === "mistake") {
      const text = `${counted(wrong.length, "mark")} cannot be right. Look for the ! in the grid.`;
      return { tone: "bad", text, wrong };
    }
    const [step] = steps;
    if (step)
      return canMark(step.learns) ? { hint: step } : hint([...known, ...step.learns], canMark)(puzzle, controls);
    if (status === "solved") return { tone: "good", text: "Solved. Your marks give the whole answer." };
    return status === "partial"
      ? { tone: "warn", text: "The clues force no more: there are several solutions." }
      : STOPPED;
  };

/** Like a hint, but gives nothing away. */
export const checkMarks =
  (known: Fact[]): Question =>
  async (puzzle, controls) => {
    const reply = await hint(known)(puzzle, controls);
    return reply.hint ? { tone: "good", text: "No mistakes so far." } : reply;
  };

export const explanation: Question = async (puzzle, controls) => {
  const { status, steps } = await verbs.explain(...ask(puzzle, controls));
  if (status === "none") return solution(puzzle, controls);
  if (status === "solved") return { steps };
  const text =
    status === "partial" ? "The clues force no more than this: there are several solutions." : "Stopped early.";
  return { tone: "warn", text, steps: steps.length > 0 ? steps : undefined };
};
