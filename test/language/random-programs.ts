/**
 * Random programs, each with its meaning written directly in JavaScript. An expression is `{source, value(state)}`.
 * A list's value is its present elements, so holes are tested through everything that must ignore them.
 */

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const remainder = (a, b) => ((a % b) + Math.abs(b)) % Math.abs(b);
const total = (list) => list.reduce((a, b) => a + b, 0);
const distinct = (list) => new Set(list.map((item) => JSON.stringify(item))).size === list.length;
const runs = (line) => (line.map(Number).join("").match(/1+/g) ?? []).map((run) => run.length);

function order(a, b) {
  if (!Array.isArray(a)) return a - b;
  for (let at = 0; at < Math.min(a.length, b.length); at++) if (a[at] !== b[at]) return a[at] - b[at];
  return a.length - b.length;
}

function isCircuit(next) {
  const seen = [];
  for (let at = 0; seen.length < next.length; at = next[at]) seen.push(next[at]);
  return distinct(seen) && seen.every((at) => at >= 0 && at < next.length) && seen.at(-1) === 0;
}

/** Marks a form whose value may not exist. It then gives undefined, which fails the demand. */
const DEMANDS = true;

/** For each kind: a template whose capitals name the kinds of its operands, and its meaning. */
const FORMS = {
  I: [
    ["(I + I)", (a, b) => a + b],
    ["(I - I)", (a, b) => a - b],
    ["(I * I)", (a, b) => a * b],
    ["(I / I)", (a, b) => (b ? (a - remainder(a, b)) / b : undefined), DEMANDS],
    ["(I % I)", (a, b) => (b ? remainder(a, b) : undefined), DEMANDS],
    ["(-(I))", (a) => -a],
    ["I.abs", Math.abs],
    ["I.square", (a) => a * a],
    ["(B ? I : I)", (c, a, b) => (c ? a : b)],
    ["B.toInt", Number],
    ["min(I, I)", Math.min],
    ["max(I, I)", Math.max],
    ["F[I + 0]", (list, at) => list[at], DEMANDS],
    ["F.get(I)", (list, at) => list[at] ?? -1],
    ["F.indexOf(I)", (list, item) => list.indexOf(item)],
    ["F.reduce((t, v) => t * 2 - v)", (list) => list.reduce((t, v) => t * 2 - v)],
    ["L.sum", total],
    ["L.product", (list) => list.reduce((a, b) => a * b, 1)],
    ["L.length", (list) => list.length],
    ["L.first", (list) => list[0], DEMANDS],
    ["L.last", (list) => list.at(-1), DEMANDS],
    ["L.min", (list) => (list.length ? Math.min(...list) : undefined), DEMANDS],
    ["L.max", (list) => (list.length ? Math.max(...list) : undefined), DEMANDS],
    ["L.countOf(I)", (list, item) => list.filter((v) => v === item).length],
    ["L.countBy(*odd?)", (list) => list.filter((v) => v % 2).length],
    ["P.runs.get(I)", (line, at) => runs(line)[at] ?? -1],
  ],
  B: [
    ["(I == I)", (a, b) => a === b],
    ["(I != I)", (a, b) => a !== b],
    ["(I < I)", (a, b) => a < b],
    ["(I >= I)", (a, b) => a >= b],
    ["(B && B)", (a, b) => a && b],
    ["(B || B)", (a, b) => a || b],
    ["(B == B)", (a, b) => a === b],
    ["(!B)", (a) => !a],
    ["B.implies(B)", (a, b) => !a || b],
    ["I.even?", (a) => a % 2 === 0],
    ["I.between?(I, I)", (n, a, b) => n >= Math.min(a, b) && n <= Math.max(a, b)],
    ["(I in L)", (item, list) => list.includes(item)],
    ["(I not in [-2, 0, 1, 3, 7])", (item) => ![-2, 0, 1, 3, 7].includes(item)],
    ["(I in -1..2)", (item) => item >= -1 && item <= 2],
    ["(L in [[0], [1, 2], [0, 0], [1, 0, 2], []])", (row) => ["0", "1,2", "0,0", "1,0,2", ""].includes(`${row}`)],
    ["(L in G)", (row, grid) => grid.some((other) => same(row, other))],
    ["(L == L)", same],
    ["(G == G)", same],
    ["L.uniq?", distinct],
    ["G.uniq?", distinct],
    ["L.uniqBy?(*abs)", (list) => distinct(list.map(Math.abs))],
    ["L.sorted?", (list) => list.every((v, at) => at === 0 || list[at - 1] <= v)],
    ["G.sorted?", (grid) => grid.every((row, at) => at === 0 || order(grid[at - 1], row) <= 0)],
    ["G.increasing?", (grid) => grid.every((row, at) => at === 0 || order(grid[at - 1], row) < 0)],
    ["L.all?(*positive?)", (list) => list.every((v) => v > 0)],
    ["P.any?(*self)", (line) => line.includes(true)],
    ["P.none?(*self)", (line) => !line.includes(true)],
    ["P.one?(*self)", (line) => line.filter(Boolean).length === 1],
    ["(P.runs == [1])", (line) => same(runs(line), [1])],
    ["(P.runs == L)", (line, clue) => same(runs(line), clue)],
    ["L.push(0).circuit?", (list) => isCircuit([...list, 0])],
    [
      'L.matches?("(0|12)*[^0]?")',
      (list) => /^(0|12)*[1-9]?$/.test(list.map((v) => (v < 0 || v > 9 ? "x" : v)).join("")),
    ],
    ["[[B, B], [B, B]].connected?", (a, b, c, d) => !(a === d && b === c && a !== b)],
    ["F.bounds?(I)", (list, at) => at in list],
    ["(C == C)", (a, b) => a === b],
    ["(C <= C)", (a, b) => a <= b],
    ['([C, C] in ["AB", "BB", "DA", "C", "ZZ"])', (a, b) => ["AB", "BB", "DA", "ZZ"].includes(a + b)],
    ['[C, C].matches?("A.|.A")', (a, b) => a === "A" || b === "A"],
  ],
  /** Characters. */
  C: [
    ["(B ? C : C)", (c, a, b) => (c ? a : b)],
    ['"ABDZ"[I + 0]', (at) => "ABDZ"[at], DEMANDS],
    ["max(C, C)", (a, b) => [a, b].sort()[1]],
  ],
  /** Integers, with no holes. */
  F: [
    ["[I]", (...items) => items],
    ["[I, I]", (...items) => items],
    ["[I, I, I]", (...items) => items],
  ],
  /** Integers, perhaps with holes. */
  L: [
    ["F", (list) => list],
    ["L.select(*even?)", (list) => list.filter((v) => v % 2 === 0)],
    ["L.reject(v => v == y)", (list, state) => list.filter((v) => v !== state.y)],
    ["L.map(v => v + x)", (list, state) => list.map((v) => v + state.x)],
    ["L.reverse", (list) => list.toReversed()],
    ["L.push(I)", (list, item) => [...list, item]],
    ["L.concat(L)", (a, b) => [...a, ...b]],
    ["(B ? L : L)", (c, a, b) => (c ? a : b)],
    ["[L, L][I + 0]", (a, b, at) => [a, b][at], DEMANDS],
    ["[L, L].get(I)", (a, b, at) => [a, b][at] ?? []],
    ["G.flatten", (grid) => grid.flat()],
    ["P.runs", runs],
  ],
  /** Booleans, perhaps with holes. */
  P: [
    ["[B, B, B]", (...items) => items],
    ["L.map(*positive?)", (list) => list.map((v) => v > 0)],
  ],
  /** Rows. */
  G: [
    ["[L, L]", (...rows) => rows],
    ["[[I, I], [I, I], [I, I]]", (a, b, c, d, e, f) => [a, c, e].map((left, at) => [left, [b, d, f][at]])],
    ["G.select(row => row.sum > 0)", (grid) => grid.filter((row) => total(row) > 0)],
    ["(B ? G : G)", (c, a, b) => (c ? a : b)],
  ],
};

const STAND_INS = { I: 0, B: false, C: "A", L: [] };

const variable = (name) => ({ source: name, value: (state) => state[name] });
const constant = (value, source = `(${value})`) => ({ source, value: () => value });

function leaf(random, kind) {
  if (kind === "B") return random.below(6) ? variable(random.pick(["p", "q"])) : constant(random.below(2) === 0);
  if (kind === "C") return random.below(2) ? variable("c") : random.pick([..."ABD"].map((c) => constant(c, `'${c}'`)));
  if (kind === "I")
    return random.below(3) ? variable(random.pick(["x", "y", "z", "t"])) : constant(random.below(6) - 2);
  return kind === "L" && random.below(2) ? variable("l") : undefined;
}

function expression(random, kind, depth) {
  const simple = (depth <= 0 || random.below(6) === 0) && leaf(random, kind);
  if (simple) return simple;
  const forms = depth <= 0 && kind !== "F" ? FORMS[kind].slice(0, 1) : FORMS[kind];
  let form = random.pick(forms);
  // Too many demands would leave most programs without a solution.
  if (form[2] && random.below(2)) form = random.pick(forms);
  const [template, meaning] = form;
  const operands = [];
  const source = template.replace(/"[^"]*"|\b[IBCFLPG]\b/g, (part) => {
    if (part.length > 1) return part;
    operands.push(expression(random, part, depth - 1));
    return operands.at(-1).source;
  });
  const value = (state) => {
    const values = operands.map((operand) => operand.value(state));
    const result = template.includes("v =>") ? meaning(...values, state) : meaning(...values);
    if (result === undefined) state.failed = true;
    return typeof result === "number" ? result + 0 : (result ?? STAND_INS[kind]);
  };
  return { source, value };
}

function block(random, depth, count) {
  const statements = Array.from({ length: count }, () => statement(random, depth));
  const run = (state) => {
    for (const each of statements) each.run(state);
  };
  return { source: statements.map(({ source }) => source).join(" "), run };
}

function statement(random, depth) {
  const choice = random.below(depth > 0 ? 7 : 4);
  if (choice === 0) {
    const test = expression(random, "B", 2);
    const run = (state) => {
      if (!test.value(state)) state.failed = true;
    };
    return { source: `invariant ${test.source};`, run };
  }
  if (choice < 4) {
    const [name, kind] = random.pick(["tI", "qB", "lL"]);
    const right = expression(random, kind, depth + 1);
    return {
      source: `${name} = ${right.source};`,
      run: (state) => Object.assign(state, { [name]: right.value(state) }),
    };
  }
  const body = block(random, depth - 1, 1 + random.below(2));
  if (choice < 6) {
    const [test, otherwise] = [expression(random, "B", 1), block(random, depth - 1, random.below(2))];
    const source = `when ${test.source} { ${body.source} } else { ${otherwise.source} };`;
    return { source, run: (state) => (test.value(state) ? body : otherwise).run(state) };
  }
  const kept = expression(random, "B", 1);
  const run = (state) => {
    for (const step of kept.value(state) ? [state.x, 2] : [2]) {
      state.t += step;
      body.run(state);
    }
  };
  const list = `[x, 2].select((v, i) => i == 1 || ${kept.source})`;
  return { source: `for step in ${list} { t += step; ${body.source} };`, run };
}

const DOMAINS = { x: [-2, -1, 0, 1], y: [0, 1, 2], z: [-1, 0, 1, 2, 3], p: [false, true], c: ["A", "B", "D"] };
const START = 'int2 x; int<0..2> y; int<-1..3> z; bool p; char<"ABD"> c; t, q, l = 1, !p, [x, y];';

/** A program, and its solutions found by trying every value of its unknowns. Undefined if its numbers get inexact. */
export function randomProgram(random) {
  const body = block(random, 2, 1 + random.below(3));
  const result = expression(random, random.pick("IBBBLGC"), 3);
  const shown = [..."xyzpctql"].filter(() => random.below(3) === 0);
  const source = `${START}\n${body.source}\nresult = ${result.source};\nexpose ${[...shown, "result"].join(", ")};`;
  const states = Object.entries(DOMAINS).reduce(
    (partial, [name, values]) => partial.flatMap((state) => values.map((value) => ({ ...state, [name]: value }))),
    [{}],
  );
  const solutions = new Map();
  for (const state of states) {
    Object.assign(state, { t: 1, q: !state.p, l: [state.x, state.y] });
    body.run(state);
    const value = result.value(state);
    if (/\d{12}/.test(JSON.stringify([value, state]))) return undefined;
    const solution = { ...Object.fromEntries(shown.map((name) => [name, state[name]])), result: value };
    if (!state.failed) solutions.set(JSON.stringify(solution), solution);
  }
  return { source, solutions: [...solutions.values()] };
}
