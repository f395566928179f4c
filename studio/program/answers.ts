// Each button of the playground, as a job that ends in something to show.

import type { Span, Values } from "../../src/kits/program/door.ts";
import { tasks, verbs } from "../engine/client.ts";
import { type Controls, type Progress, type Step, stringifyJson } from "../engine/core.ts";
import { ask, type Draft } from "../work/work.ts";

export interface Solutions {
  type: "solutions";
  solutions: Values[];
  /** There are no more. */
  complete: boolean;
  objective?: string;
  bound?: string;
  optimal?: boolean;
  stopped?: boolean;
}

export interface Explanation {
  type: "steps";
  steps: Step[];
  status: string;
  /** Any one will do: what a step learns holds in all. */
  solution: Values;
  given: string[];
  spans: Map<string, Span[]>;
}

export type Answer =
  | Solutions
  | Explanation
  | { type: "unique"; solution: Values }
  | { type: "multiple"; solutions: Values[] }
  | { type: "clash"; rules: string[]; places: (Span & { label: string })[]; minimal: boolean }
  | { type: "count"; count: number; exact: boolean }
  | { type: "stopped" };

/** `show` takes what has been found so far. */
export type Question = (
  program: Draft,
  controls: Required<Controls>,
  show: (answer: Answer) => void,
) => Promise<Answer>;

const PAGE_GROWTH = 4;

/** Looks for more solutions than `known` holds. A longer search may go another way, so they are merged. */
export const solve =
  (known: Values[] = []): Question =>
  async (program, controls, show) => {
    const found = new Map(known.map((solution) => [stringifyJson(solution), solution]));
    const sofar = (): Solutions => ({ type: "solutions", solutions: [...found.values()], complete: false });
    function onProgress(news: Progress<Values>): void {
      controls.onProgress(news);
      if (news.type !== "better" || known.length > 0) return;
      show({
        ...sofar(),
        solutions: [news.solution],
        objective: String(news.objective),
        bound: String(news.bound),
        optimal: false,
      });
    }
    const n = Math.max(1, known.length * PAGE_GROWTH);
    const result = await verbs.solve<Values>(...ask(program, { n, signal: controls.signal, onProgress }));
    if (result.status === "none") return whyNone(program, controls, show);
    const stopped = result.status !== "solved";
    const isWorse = known.length > 0 && result.optimal === false;
    for (const solution of isWorse ? [] : result.solutions) found.set(stringifyJson(solution), solution);
    if (found.size === 0) return { type: "stopped" };
    const objective = isWorse ? undefined : result.objective?.toString();
    return {
      ...sofar(),
      complete: result.complete,
      objective,
      bound: result.bound?.toString(),
      optimal: result.optimal,
      stopped,
    };
  };

export const check: Question = async (program, { signal }) => {
  const {
    status,
    solutions,
    conflict,
    places = [],
    minimal = true,
  } = await verbs.check<Values>(...ask(program, { signal }));
  if (status === "unique") return { type: "unique", solution: solutions[0] };
  if (status === "multiple") return { type: "multiple", solutions };
  if (conflict) return { type: "clash", rules: conflict, places, minimal };
  return solutions.length > 0 ? { type: "solutions", solutions, complete: false, stopped: true } : { type: "stopped" };
};

/** That there is no solution is known already, so it is still said if the search for the cause is stopped. */
const whyNone: Question = async (program, controls, show) => {
  const bare: Answer = { type: "clash", rules: [], places: [], minimal: true };
  show(bare);
  const answer = await check(program, controls, show);
  return answer.type === "clash" ? answer : bare;
};

export const count: Question = async (program, { signal }, show) => {
  const onProgress = (news: Progress) =>
    news.type === "count" && show({ type: "count", count: news.count, exact: false });
  const { status, count } = await verbs.count(...ask(program, { signal, onProgress }));
  return { type: "count", count, exact: status === "exact" };
};

export const explain: Question = async (program, controls, show) => {
  const first = await verbs.solve<Values>(...ask(program, controls));
  if (first.status === "none") return whyNone(program, controls, show);
  if (first.status !== "solved") return { type: "stopped" };
  const outline = await tasks(controls.signal).outline(program);
  const base = { type: "steps", solution: first.solutions[0], ...outline } as const;
  const early: Step[] = [];
  function onProgress(news: Progress): void {
    if (news.type !== "step") return;
    early.push(news.step);
    show({ ...base, steps: early, status: "working" });
  }
  const { steps, status } = await verbs.explain(...ask(program, { signal: controls.signal, onProgress }));
  return { ...base, steps, status };
};
