// Finds a limit on what the running tasks need, stated at each moment or at each task's start, and says it once.
import * as int from "../../base/integer.ts";
import { cumulative } from "../../model/globals/index.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { difference, type LinearForm } from "../../model/linear-form.ts";
import type { Term } from "../../model/term.ts";

/** `need` counts while `start - origin` is from `low` to `high`. */
interface Window {
  start: Term;
  low: number;
  high: number;
  need: number;
}

/** The needs add up to at most `room`. The origin is an unknown, or the constant 0. */
interface Load {
  origin: Term;
  windows: Window[];
  room: number;
}

interface Resource {
  tasks: { start: Term; duration: number; need: number }[];
  capacity: number;
}

const FEWEST_TASKS = 3;
const LARGEST = 2 ** 30;
const MOST_MOMENTS = 10_000;

/**
 * The same rules, with `cumulative` in place of each set that says just that. A resource is only guessed from a rule; it
 * is taken if every rule that it would give is there.
 */
export function withResources(graph: Graph, required: Term[]): Term[] {
  if (!hasWindows(graph)) return required;
  const rules = [...new Set(required.flatMap((rule) => (graph.op(rule) === Op.And ? graph.operands(rule) : rule)))];
  const loads = new Map(rules.flatMap((rule) => [loadOf(graph, rule)].flatMap((load) => (load ? [[rule, load]] : []))));
  const stated = new Map(Array.from(loads, ([rule, load]) => [keyOf(graph, load), rule]));
  const origins = new Set(Array.from(loads.values(), ({ origin }) => origin));
  const replaced = new Set<Term>();
  const tried = new Set<string>();
  const found: Term[] = [];
  for (const [rule, load] of loads) {
    for (const resource of replaced.has(rule) ? [] : guessesFrom(graph, load, loads.values())) {
      const guess = JSON.stringify(resource);
      const parts = tried.has(guess)
        ? undefined
        : rulesFor(graph, resource, graph.isConstant(load.origin) ? undefined : origins, stated);
      tried.add(guess);
      if (!parts) continue;
      for (const part of parts.rules) replaced.add(part);
      const tasks = resource.tasks.map(({ start, duration, need }) => ({
        start,
        duration: cutShort(graph, start, duration, parts.until),
        demand: graph.int(need),
      }));
      found.push(cumulative(graph, tasks, graph.int(resource.capacity)));
      break;
    }
  }
  return found.length === 0 ? required : rules.filter((rule) => !replaced.has(rule)).concat(found);
}

/** How long a task runs before the moment at which the rules stop. */
function cutShort(graph: Graph, start: Term, duration: number, until: number | undefined): Term {
  if (until === undefined) return graph.int(duration);
  return graph.maximum([graph.int(0), graph.minimum([graph.int(duration), graph.subtract(graph.int(until), start)])]);
}

function hasWindows(graph: Graph): boolean {
  const isComparison = (term: Term) =>
    graph.op(graph.op(term) === Op.Not ? graph.operand(term, 0) : term) === Op.LessOrEqual;
  for (let term = 0; term < graph.size; term++) {
    const condition = graph.isSwitch(term) ? graph.operand(term, 0) : term;
    if (condition !== term && graph.op(condition) === Op.And && graph.operands(condition).every(isComparison))
      return true;
  }
  return false;
}

const isSmall = (value: int.Int): value is number => value <= LARGEST && value >= -LARGEST;

/** A comparison, or its opposite, as a form that is at most zero. */
function excessOf(graph: Graph, term: Term, isTrue: boolean): LinearForm | undefined {
  if (graph.op(term) === Op.Not) return excessOf(graph, graph.operand(term, 0), !isTrue);
  if (graph.op(term) !== Op.LessOrEqual) return undefined;
  const [a, b] = graph.operands(term);
  const form = isTrue ? difference(graph, a, b) : difference(graph, b, a);
  form.constant = int.add(form.constant, isTrue ? 0 : 1);
  return isSmall(form.constant) && [...form.factors.values()].every(isSmall) ? form : undefined;
}

function loadOf(graph: Graph, rule: Term): Load | undefined {
  const form = excessOf(graph, rule, true);
  if (!form || form.factors.size === 0) return undefined;
  let room = -Number(form.constant);
  const conditions: { need: number; limits: LinearForm[] }[] = [];
  for (const [term, factor] of form.factors) {
    const isTrue = factor > 0;
    const parts = graph.op(term) === (isTrue ? Op.And : Op.Or) ? graph.operands(term) : [term];
    const limits = parts.map((part) => excessOf(graph, part, isTrue));
    if (!limits.every((limit) => limit !== undefined)) return undefined;
    if (!isTrue) room -= Number(factor);
    if (limits.some(({ factors, constant }) => factors.size === 0 && constant > 0)) continue;
    const open = limits.filter(({ factors }) => factors.size > 0);
    if (open.length === 0) room -= Math.abs(Number(factor));
    else conditions.push({ need: Math.abs(Number(factor)), limits: open });
  }
  const all = conditions.flatMap(({ limits }) => limits);
  const isShared = (term: Term) => all.every(({ factors }) => factors.size === 2 && factors.has(term));
  const origin = [...(all[0]?.factors.keys() ?? [])].find(isShared) ?? graph.int(0);
  const windows = conditions.map(({ need, limits }) => windowOf(graph, origin, need, limits));
  return windows.length > 0 && windows.every((window) => window !== undefined) ? { origin, windows, room } : undefined;
}

function windowOf(graph: Graph, origin: Term, need: number, limits: LinearForm[]): Window | undefined {
  const start = [...limits[0].factors.keys()].find((term) => term !== origin) as Term;
  const isTime = (term: Term) => graph.op(term) === Op.IntUnknown && graph.range(term).every(isSmall);
  const isAbsolute = graph.isConstant(origin);
  if (!isTime(start) || !(isAbsolute || isTime(origin))) return undefined;
  const window = { start, low: -Infinity, high: Infinity, need };
  for (const { factors, constant } of limits) {
    const sign = Number(factors.get(start));
    if (Math.abs(sign) !== 1 || (isAbsolute ? factors.size > 1 : factors.get(origin) !== -sign)) return undefined;
    if (sign > 0) window.high = Math.min(window.high, 0 - Number(constant));
    else window.low = Math.max(window.low, Number(constant));
  }
  return window;
}

/** The same for two loads only if they say the same, given the unknowns' ranges. Undefined for one that always fits. */
function keyOf(graph: Graph, { origin, windows, room }: Load): string | undefined {
  const parts: string[] = [];
  let left = room;
  let most = 0;
  for (const { start, low, high, need } of windows) {
    const first = start === origin ? 0 : Number(graph.min(start)) - Number(graph.max(origin));
    const last = start === origin ? 0 : Number(graph.max(start)) - Number(graph.min(origin));
    if (Math.max(low, first) > Math.min(high, last)) continue;
    most += need;
    if (low <= first && high >= last) left -= need;
    else parts.push(`${start} ${Math.max(low, first)} ${Math.min(high, last)} ${need}`);
  }
  return most <= room ? undefined : `${origin} ${left} ${parts.sort()}`;
}

/** A rule about a task's start does not show that task, so the others are asked for it. */
function* guessesFrom(graph: Graph, { origin, windows, room }: Load, others: Iterable<Load>): Generator<Resource> {
  const now = windows[0].high;
  if (windows.length < FEWEST_TASKS - 1 || !windows.every(({ low, high }) => high === now && low > -Infinity)) return;
  const resourceOf = (parts: Window[], capacity: number) => ({
    tasks: parts.map(({ start, low, high, need }) => ({ start, duration: high - low + 1, need })),
    capacity,
  });
  yield resourceOf(windows, room);
  if (graph.isConstant(origin)) return;
  for (const other of others) {
    const own = other.origin === windows[0].start && other.windows.find(({ start }) => start === origin);
    if (own) yield resourceOf([...windows, own], room + own.need);
  }
}

/**
 * The stated rules that a resource gives: at these origins, or else at each moment. A load peaks when a task starts, so
 * they say it all if they cover every start. If they cover only the moments before `until`, it holds only for those.
 */
function rulesFor(
  graph: Graph,
  { tasks, capacity }: Resource,
  origins: ReadonlySet<Term> | undefined,
  stated: ReadonlyMap<string | undefined, Term>,
): { rules: Term[]; until?: number } | undefined {
  if (capacity < 0 || !tasks.every(({ duration }) => duration > 0 && duration <= LARGEST)) return undefined;
  const rules: Term[] = [];
  const take = (origin: Term, now: number) => {
    const windows = tasks.map(({ start, duration, need }) => ({ start, low: now - duration + 1, high: now, need }));
    const key = keyOf(graph, { origin, windows, room: capacity });
    if (key !== undefined && stated.has(key)) rules.push(stated.get(key) as Term);
    return key === undefined || stated.has(key);
  };
  if (origins) {
    if (!tasks.every(({ start }) => take(start, 0))) return undefined;
    for (const origin of origins) take(origin, 0);
    return { rules };
  }
  const first = Math.min(...tasks.map(({ start }) => Number(graph.min(start))));
  const last = Math.max(...tasks.map(({ start }) => Number(graph.max(start))));
  const end = Math.max(...tasks.map(({ start, duration }) => Number(graph.max(start)) + duration));
  if (end - first > MOST_MOMENTS) return undefined;
  for (let now = first; now < end; now++) {
    if (!take(graph.int(0), now) && now <= last) return 2 * now > first + last ? { rules, until: now } : undefined;
  }
  return { rules };
}
