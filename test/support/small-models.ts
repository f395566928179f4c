import { Budget } from "../../src/base/budget.ts";
import { allDifferent } from "../../src/model/globals/index.ts";
import { Graph } from "../../src/model/graph.ts";
import { loadSolver } from "../../src/sat/cadical.ts";

const newSolver = await loadSolver();

export const engineFor = (more = {}) => ({ newSolver, budget: new Budget(), stats: {}, ...more });

/** A small random model over `x[0]`, `x[1]`..., with each rule also as a plain function of the values. */
export function smallModel(random, { ruleCount = 2 + random.below(6), satisfiable = false } = {}) {
  const graph = new Graph();
  const [width, most] = [3 + random.below(2), 2 + random.below(2)];
  const x = Array.from({ length: width }, () => graph.newInt(0, most));
  let points = [[]];
  for (let slot = 0; slot < width; slot++) {
    points = points.flatMap((point) => Array.from({ length: most + 1 }, (_, value) => [...point, value]));
  }
  const planted = random.pick(points);
  const rules = [];
  while (rules.length < ruleCount) {
    const [a, b, c] = random.shuffle([...x.keys()]);
    const k = random.below(most + 1);
    const is = (slot) => graph.equal(x[slot], graph.int(k));
    const [term, holds, role] = random.pick([
      () => [graph.less(x[a], x[b]), (v) => v[a] < v[b]],
      () => [graph.not(graph.equal(x[a], x[b])), (v) => v[a] !== v[b]],
      () => [graph.equal(graph.sum([x[a], x[b], x[c]]), graph.int(k + 3)), (v) => v[a] + v[b] + v[c] === k + 3],
      () => [graph.or([is(a), is(b)]), (v) => v[a] === k || v[b] === k],
      () => [graph.equal(graph.abs(graph.subtract(x[a], x[b])), graph.int(1)), (v) => Math.abs(v[a] - v[b]) === 1],
      () => [
        graph.equal(graph.modulo(graph.add(x[a], x[b]), graph.int(2)), graph.int(k % 2)),
        (v) => (v[a] + v[b]) % 2 === k % 2,
      ],
      () => [
        allDifferent(graph, [x[a], x[b], x[c]]),
        (v) => new Set([v[a], v[b], v[c]]).size === 3,
        random.pick([undefined, "background"]),
      ],
      () => [is(a), (v) => v[a] === k, "given"],
    ])();
    if (!satisfiable || holds(planted)) rules.push({ label: `rule ${rules.length}`, terms: [term], role, holds });
  }
  const outputs = new Map([["x", { type: "list", items: x.map((term) => ({ type: "int", term })) }]]);
  const factHolds = (fact, point) => (point[Number(fact.name[2])] === (fact.is ?? fact.not)) === "is" in fact;
  /** The points allowed by the background, the rules with these labels, and these facts. */
  const allowedBy = (labels, facts = []) =>
    points.filter(
      (point) =>
        rules.every((rule) => (rule.role !== "background" && !labels.includes(rule.label)) || rule.holds(point)) &&
        facts.every((fact) => factHolds(fact, point)),
    );
  const labels = rules.map(({ label }) => label);
  return {
    model: { graph, rules, outputs, objectives: [] },
    x,
    most,
    points,
    labels,
    allowedBy,
    factHolds,
    solutions: allowedBy(labels),
  };
}

export const factsAt = (point) => point.map((is, slot) => ({ name: `x[${slot}]`, is }));
