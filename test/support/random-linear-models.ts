import * as Integer from "../../src/base/integer.ts";
import * as globals from "../../src/model/globals/index.ts";
import { Graph } from "../../src/model/graph.ts";
import { makeRule } from "../../src/model/rule.ts";
import { allValuations } from "./random-models.ts";

const SIZES = [
  1000,
  2 ** 20 + 1,
  2 ** 31 - 1,
  2 ** 40 + 1,
  2 ** 44 - 3,
  2 ** 48,
  2 ** 53 - 1,
  2n ** 53n + 1n,
  2n ** 64n,
];

const some = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each gives unknowns, rules and a cost. `number` is now and then huge, with a small part that matters. */
const FAMILIES = {
  "weighted sums"(graph, random, number) {
    const unknowns = some(3 + random.below(4), () =>
      random.below(2) ? graph.newBool() : graph.newInt(-1, 1 + random.below(2)),
    );
    const integers = unknowns.map((term) => (graph.isBool(term) ? graph.toInt(term) : term));
    const sum = () => graph.sum(integers.map((term) => graph.multiply(term, graph.int(number()))));
    const points = allValuations(graph, unknowns);
    const required = some(1 + random.below(3), () => {
      const term = sum();
      const limit = graph.int(Integer.subtract(random.pick(points)(term), Number(random.below(5) === 0)));
      const rule = random.below(4) === 0 ? graph.equal(term, limit) : graph.lessOrEqual(term, limit);
      return random.below(4) === 0 ? graph.implies(graph.lessOrEqual(random.pick(integers), graph.int(0)), rule) : rule;
    });
    return { unknowns, required, cost: sum() };
  },

  "packings with conflicts"(graph, random, number) {
    const [used, ...items] = some(9, () => graph.newBool());
    const weigh = (terms) =>
      graph.sum(terms.map((term) => graph.choose(term, graph.int(Integer.abs(number())), graph.int(0))));
    const load = weigh(items.slice(0, 4));
    const required = [
      graph.lessOrEqual(load, graph.int(Integer.divide(graph.max(load), 2))),
      ...items.slice(0, 3 + random.below(2)).map((item) => graph.implies(item, used)),
      ...some(random.below(14), () =>
        graph.or(some(2, () => (random.below(6) ? graph.not(random.pick(items)) : random.pick(items)))),
      ),
    ];
    return { unknowns: [used, ...items], required, cost: graph.subtract(weigh([used]), weigh(items)) };
  },

  "assignments and circuits"(graph, random, number) {
    const unknowns = some(4 + Number(random.below(8) === 0), () => 0).map((_, __, { length }) =>
      graph.newInt(0, length - 1),
    );
    const row = () => unknowns.map(() => graph.int(number()));
    const cost = graph.sum(unknowns.map((term) => graph.lookup(term, row(), graph.int(0))));
    return { unknowns, required: [random.pick([globals.circuit, globals.allDifferent])(graph, unknowns)], cost };
  },

  orderings(graph, random, number) {
    const isAnchored = random.below(2) === 0;
    const unknowns = some(4, () => graph.newInt(Number(random.below(9) === 0), isAnchored ? 4 : 3));
    const order = isAnchored ? [graph.int(0), ...unknowns] : unknowns;
    const newTable = () => order.map(() => order.map(() => graph.int(number())));
    const table = newTable();
    const pick = (index, items) => graph.lookup(index, items, items[0]);
    const legs = some(order.length - random.below(2), (at) => {
      const rows = random.below(12) === 0 ? newTable() : table;
      return pick(
        order[at],
        rows.map((row) => pick(order[(at + 1) % order.length], row)),
      );
    });
    const cost = graph.sum([...legs, ...some(random.below(2), () => random.pick(unknowns))]);
    const limit = random.pick([
      graph.less(unknowns[0], unknowns[3]),
      graph.lessOrEqual(cost, graph.int(number())),
      graph.bool(true),
    ]);
    return { unknowns, required: [globals.allDifferent(graph, order), limit], cost };
  },

  "equations and congruences"(graph, random, number) {
    const unknowns = [graph.newInt(-100, 200), ...some(1 + random.below(2), () => graph.newInt(-1, 1))];
    const sum = () => graph.sum(unknowns.map((term) => graph.multiply(term, graph.int(number()))));
    const planted = random.pick(allValuations(graph, unknowns));
    const required = some(1 + random.below(2), () => {
      const term = random.below(2) === 0 ? sum() : graph.modulo(sum(), graph.int(number() || 7));
      return graph.equal(term, graph.int(Integer.add(planted(term), Number(random.below(6) === 0))));
    });
    return { unknowns, required, cost: sum() };
  },

  covers(graph, random, number) {
    const piece = graph.newInt(0, 3);
    const flags = some(7, () => graph.newBool());
    const options = [...flags, graph.not(flags[0]), ...some(4, (at) => graph.equal(piece, graph.int(at)))];
    const group = random.shuffle([...flags]).slice(0, 3);
    const count = (terms) => graph.sum(terms.map((term) => graph.toInt(term)));
    const condition = () =>
      random.below(6) ? random.pick(options) : graph.or(some(2, () => random.pick(random.below(4) ? group : flags)));
    const items = [group, ...some(3 + random.below(3), () => some(2 + random.below(3), condition))];
    const required = items.map((terms) =>
      random.below(4) ? graph.equal(count(terms), graph.int(1)) : graph.lessOrEqual(count(terms), graph.int(1)),
    );
    if (random.below(3) === 0) required.push(graph.or(some(2, condition)));
    const cost = graph.sum(flags.map((flag) => graph.choose(flag, graph.int(number()), piece)));
    return { unknowns: [piece, ...flags], required, cost };
  },

  schedules(graph, random) {
    const size = graph.newInt(-random.below(2), 2);
    const starts = some(3, () => graph.newInt(0, 2 + random.below(2)));
    const number = (most) => (random.below(5) === 0 ? size : graph.int(random.below(most + 1)));
    const tasks = [...starts, random.pick([...starts, graph.int(2)])].map((start) => ({
      start,
      duration: number(3),
      demand: number(2),
    }));
    const required = [globals.cumulative(graph, tasks, graph.add(number(2), graph.int(1)))];
    return { unknowns: [size, ...starts], required, cost: graph.sum([...starts, size]) };
  },

  "one total"(graph, random, number) {
    const heaps = some(4 + random.below(2), () => graph.newInt(1, 2 + Number(random.below(6) === 0)));
    const sizes = heaps.map(() => graph.int(number()));
    const [a, b] = [1, 2].map((heap) =>
      graph.sum(heaps.map((term, at) => graph.choose(graph.equal(term, graph.int(heap)), sizes[at], graph.int(0)))),
    );
    const gap = graph.newInt(0, 7);
    const isEven = graph.lessOrEqual(graph.abs(graph.subtract(a, b)), gap);
    const limit = random.pick([
      isEven,
      graph.equal(a, graph.int(number())),
      graph.equal(graph.modulo(b, graph.int(5)), gap),
    ]);
    const cost = random.pick([gap, graph.negate(a), graph.subtract(graph.maximum([a, b]), graph.minimum([a, b]))]);
    return { unknowns: [...heaps, gap], required: some(random.below(2), () => limit), cost };
  },

  tilings(graph, random) {
    const unknowns = some(3, () => graph.newInt(0, 5));
    const cellCount = 6 + random.below(3);
    const cell = (piece) =>
      graph.lookup(
        piece,
        some(6, () => graph.int(random.below(cellCount))),
        graph.int(0),
      );
    const cells = [
      ...unknowns.flatMap((piece) => [cell(piece), cell(piece)]),
      ...some(random.below(2), () => graph.int(0)),
    ];
    return { unknowns, required: [globals.allDifferent(graph, cells)], cost: graph.maximum(cells) };
  },
};

/** As `randomModel`, but of the kinds that presolve, linear bounds and exact cover look for. */
export function randomLinearModel(random, { isLarge = false } = {}) {
  const graph = new Graph();
  const size = random.pick(SIZES);
  const number = () => Integer.add(isLarge ? Integer.multiply(size, random.below(3) - 1) : 0, random.below(19) - 6);
  const { unknowns, required, cost } = random.pick(Object.values(FAMILIES))(graph, random, number);
  const shown = random.below(3) === 0 ? unknowns.slice(0, 2) : unknowns;
  const rules = required.map((term, at) => makeRule({ id: `${at}`, label: `rule ${at}` }, [term]));
  const items = shown.map((term) => ({ type: graph.isBool(term) ? "bool" : "int", term }));
  const model = { graph, rules, outputs: new Map([["x", { type: "list", items }]]), objectives: [] };
  return {
    model,
    shown,
    cost,
    get solutions() {
      return allValuations(graph, unknowns).filter((point) => required.every(point));
    },
  };
}
