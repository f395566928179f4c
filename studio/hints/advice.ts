// What the solver has to say of a position, for any kind of puzzle.
import { verbs } from "../engine/client.ts";
import { type Controls, type Fact, factKey, type Step } from "../engine/core.ts";
import { ask, type Draft } from "../work/work.ts";

/** From the gentlest. */
export const STRENGTHS = ["where", "rule", "step"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** "settled": the facts so far leave one answer. "known": nothing new can be said of the place that was asked about. */
type Verdict = "sound" | "settled" | "known" | "unsolvable" | "ambiguous";

export interface Hint {
  type: "step";
  step: Step;
  /** For a hint about one place: its name, and how many steps lead there. */
  towards?: { name: string; steps: number };
}

export type Finding = Hint | ({ step?: undefined } & ({ type: "mistakes"; wrong: Fact[] } | { type: Verdict }));

/** A finding as it is on show. `link` is the last of a chain's links to be drawn; past the end, its conclusion is. */
export type Advice = Finding & { strength: Strength; link: number };

export interface Enquiry extends Controls {
  known: Fact[];
  about?: string;
}

/** The easiest step from here. Undefined if the search was stopped. */
export async function explained(puzzle: Omit<Draft, "title">, enquiry: Enquiry): Promise<Finding | undefined> {
  const { about } = enquiry;
  const { status, steps, wrong } = await verbs.explain(...ask(puzzle, { ...enquiry, steps: about ? undefined : 1 }));
  if (wrong) return { type: "mistakes", wrong };
  if (steps.length > 0)
    return { type: "step", step: steps[0], towards: about ? { name: about, steps: steps.length } : undefined };
  if (status === "none") return { type: "unsolvable" };
  if (status === "solved") return { type: "settled" };
  return status === "partial" ? { type: about ? "known" : "ambiguous" } : undefined;
}

/** A step stays on show while the player carries it out bit by bit. Anything else goes at the next move. */
export function stillApplies({ step }: Finding, asked: readonly Fact[], now: readonly Fact[]): boolean {
  const [before, after] = [asked, now].map((facts) => new Set(facts.map(factKey)));
  const subjects = new Set(step?.learns.map(({ name }) => name));
  const changes = [
    ...now.filter((fact) => !before.has(factKey(fact))),
    ...asked.filter((fact) => !after.has(factKey(fact))),
  ];
  if (changes.length === 0) return true;
  if (!step || changes.some(({ name }) => !subjects.has(name))) return false;
  const filled = new Set(now.filter((fact) => "is" in fact).map(({ name }) => name));
  return step.learns.some((fact) => !after.has(factKey(fact)) && !filled.has(fact.name));
}
