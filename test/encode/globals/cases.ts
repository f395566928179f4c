import * as integer from "../../../src/base/integer.ts";
import * as globals from "../../../src/model/globals/index.ts";
import { SHAPE_CASES } from "./shape-cases.ts";

const HUGE = 2n ** 70n;
const upTo = (count) => [...Array(count).keys()];

/** Makes the terms of one random case, and lists the values at which each unknown will be tried. */
export class Sampler {
  unknowns = [];

  constructor(graph, random) {
    this.graph = graph;
    this.random = random;
    this.hasWide = random.below(4) === 0;
  }

  list(least, most, make) {
    return upTo(least + this.random.below(most - least + 1)).map(make);
  }

  /** Each operand is a term, and a way to read its value from an assignment without the graph. */
  unknown(term, values) {
    const index = this.unknowns.push({ term, values }) - 1;
    return { term, read: (assignment) => assignment[index] };
  }

  bool() {
    const { graph, random } = this;
    const kind = random.below(10);
    if (kind < 2) return { term: graph.bool(kind === 0), read: () => kind === 0 };
    const earlier = this.unknowns.findIndex(({ term }) => graph.isBool(term));
    if (kind === 2 && earlier >= 0)
      return { term: graph.not(this.unknowns[earlier].term), read: (all) => !all[earlier] };
    return this.unknown(graph.newBool(), [false, true]);
  }

  int(low, high) {
    const { graph, random } = this;
    const kind = random.below(10);
    const value = low + random.below(high - low + 1);
    if (kind === 0) return { term: graph.int(value), read: () => value };
    const earlier = this.unknowns.findIndex(({ term }) => !graph.isBool(term));
    if (kind === 1 && earlier >= 0) {
      const shift = random.below(2);
      const term = graph.add(this.unknowns[earlier].term, graph.int(shift));
      return { term, read: (all) => integer.add(all[earlier], shift) };
    }
    const range = (from) => upTo(high - from + 1).map((step) => from + step);
    if (this.hasWide && kind < 7) return this.unknown(graph.newInt(-HUGE, HUGE), [...range(low), HUGE]);
    const from = kind === 2 ? Math.min(value, high - 1) : low;
    return this.unknown(graph.newInt(from, high), range(from));
  }

  /** Operands, half the time with holes. `read` gives the values that are present. */
  withHoles(items) {
    const present = this.random.below(2) === 0 ? items.map(() => this.bool()) : undefined;
    return {
      terms: termsOf(items),
      present: present && termsOf(present),
      read: (all) => readAll(items, all).filter((_, at) => !present || present[at].read(all)),
    };
  }
}

const termsOf = (items) => items.map(({ term }) => term);
const readAll = (items, all) => items.map(({ read }) => read(all));

function randomPattern(random, depth) {
  if (depth === 0) return random.pick(["0", "1", "2", ".", "[01]", "[^1]", "[1-2]", ""]);
  const [a, b] = [randomPattern(random, depth - 1), randomPattern(random, random.below(depth))];
  return random.pick([`${a}${b}`, `${a}${b}`, `(${a}|${b})`, `(${a})${random.pick(["*", "+", "?", "{2}", "{1,3}"])}`]);
}

/** For each constraint: a random term, and the same rule in plain JavaScript. */
export const CASES = {
  ...SHAPE_CASES,

  "all-different"(s) {
    const high = 1 + s.random.below(3);
    const list = s.withHoles(s.list(0, 4, () => s.int(0, high)));
    const holds = (all) => list.read(all).every((value, at, values) => values.indexOf(value) === at);
    return [globals.allDifferent(s.graph, list.terms, list.present), holds];
  },

  table(s) {
    const items = s.list(1, 4, () => s.int(-1, 1));
    const rows = s.list(0, 30, () => items.map(() => s.random.pick([-1, -1, 0, 0, 1, 1, 5, HUGE])));
    const holds = (all) => rows.some((row) => row.join() === readAll(items, all).join());
    return [globals.table(s.graph, termsOf(items), rows), holds];
  },

  "nondeterministic automaton"(s) {
    const list = s.withHoles(s.list(0, 4, () => s.int(0, 2)));
    const transitions = s.list(3, 14, () => upTo(3).map(() => s.random.below(3)));
    const accepting = s.list(1, 2, () => s.random.below(3));
    const accepts = (state, word) =>
      word.length === 0
        ? accepting.includes(state)
        : transitions.some(([from, value, to]) => from === state && value === word[0] && accepts(to, word.slice(1)));
    const term = globals.automaton(s.graph, list.terms, { start: 0, accepting, transitions }, list.present);
    return [term, (all) => accepts(0, list.read(all))];
  },

  "regular expression"(s) {
    const list = s.withHoles(s.list(1, 4, () => s.int(0, 2)));
    const pattern = randomPattern(s.random, 3);
    const machine = globals.compileRegex(pattern, new Map(upTo(3).map((digit) => [String(digit), digit])));
    const holds = (all) =>
      list.read(all).every((value) => value <= 2) && new RegExp(`^(${pattern})$`).test(list.read(all).join(""));
    return [globals.automaton(s.graph, list.terms, machine, list.present), holds];
  },

  runs(s) {
    const list = s.withHoles(s.list(2, 8, () => s.bool()));
    const lengths = s.list(0, 3, () => s.random.pick([1, 1, 1, 2, 2, 3]));
    const found = (all) => (list.read(all).map(Number).join("").match(/1+/g) ?? []).map((run) => run.length);
    return [globals.runsEqual(s.graph, list.terms, lengths, list.present), (all) => `${found(all)}` === `${lengths}`];
  },

  connectivity(s) {
    const cells = s.list(1, 8, () => s.bool());
    const edges = s.list(0, 14, () => [s.random.below(cells.length), s.random.below(cells.length)]);
    const holds = (all) => {
      const on = upTo(cells.length).filter((cell) => cells[cell].read(all));
      const reached = new Set(on.slice(0, 1));
      for (const cell of reached) {
        for (const end of edges.filter((edge) => edge.includes(cell)).flat()) if (on.includes(end)) reached.add(end);
      }
      return reached.size === on.length;
    };
    return [globals.connected(s.graph, termsOf(cells), edges), holds];
  },

  circuit(s) {
    const size = 1 + s.random.below(4);
    const next = upTo(size).map(() => s.int(s.random.below(4) === 0 ? -1 : 0, Math.max(size - 1, 1)));
    const holds = (all) => {
      const values = readAll(next, all);
      const visited = [values[0]];
      while (visited.length < size) visited.push(values[visited.at(-1)]);
      return visited.at(-1) === 0 && upTo(size).every((slot) => visited.includes(slot));
    };
    return [globals.circuit(s.graph, termsOf(next)), holds];
  },

  cumulative(s) {
    const tasks = s.list(0, 2, () => [s.int(0, 2), s.int(s.random.below(4) === 0 ? -1 : 1, 2), s.int(0, 1)]);
    const capacity = s.int(0, 1);
    const holds = (all) => {
      const values = tasks.map((task) => readAll(task, all));
      const loadAt = (now) =>
        values
          .filter(([start, length]) => start <= now && now < integer.add(start, length))
          .map((task) => task[2])
          .reduce(integer.add, 0);
      const moments = [...upTo(6), ...values.map(([start]) => start)];
      return values.every(([, length]) => length >= 0) && moments.every((now) => loadAt(now) <= capacity.read(all));
    };
    const terms = tasks.map(termsOf).map(([start, duration, demand]) => ({ start, duration, demand }));
    return [globals.cumulative(s.graph, terms, capacity.term), holds];
  },

  "dictionary order"(s) {
    const [a, b] = upTo(2).map(() => s.list(2, 3, () => s.int(0, 1 + s.random.below(2))));
    const orEqual = s.random.below(2) === 0;
    const holds = (all) => {
      const [left, right] = [readAll(a, all), readAll(b, all)];
      const at = left.findIndex((value, place) => place < right.length && value !== right[place]);
      if (at >= 0) return left[at] < right[at];
      return left.length === right.length ? orEqual : left.length < right.length;
    };
    return [globals.lexLess(s.graph, termsOf(a), termsOf(b), orEqual), holds];
  },

  cardinality(s) {
    const cells = s.list(1, 7, () => s.bool());
    const count = s.graph.sum(cells.map(({ term }) => s.graph.toInt(term)));
    return compared(s, count, s.int(0, 4), (all) => readAll(cells, all).filter(Boolean).length);
  },

  "weighted sum"(s) {
    const items = s.list(1, 4, () => ({ ...s.int(-1, 1), weight: s.random.pick([-3, -1, 1, 1, 2, 5, 1000]) }));
    const total = s.graph.sum(items.map(({ term, weight }) => s.graph.multiply(term, s.graph.int(weight))));
    const read = (all) => items.map((item) => integer.multiply(item.read(all), item.weight)).reduce(integer.add);
    return compared(s, total, s.int(-1, 2), read);
  },

  element(s) {
    const items = s.list(1, 3, () => s.int(0, 2));
    const index = s.int(-1, 3);
    const picked = s.graph.lookup(index.term, termsOf(items), s.graph.int(-1));
    return compared(s, picked, s.int(-1, 1), (all) => items[index.read(all)]?.read(all) ?? -1);
  },
};

function compared({ graph, random }, term, other, read) {
  return random.pick([
    () => [graph.equal(term, other.term), (all) => read(all) === other.read(all)],
    () => [graph.lessOrEqual(term, other.term), (all) => read(all) <= other.read(all)],
    () => [graph.less(other.term, term), (all) => read(all) > other.read(all)],
  ])();
}
