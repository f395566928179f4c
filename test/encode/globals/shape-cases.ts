// Random uses of the graph and shape constraints, each with its meaning in plain JavaScript.
import * as globals from "../../../src/model/globals/index.ts";
import { rectangleEdges } from "../../../src/model/globals/spec.ts";

const upTo = (count) => [...Array(count).keys()];
const termsOf = (items) => items.map(({ term }) => term);
const readAll = (items, all) => items.map(({ read }) => read(all));

function reach(from, edges) {
  const reached = new Set([from]);
  for (const node of reached) for (const end of edges.filter((edge) => edge.includes(node)).flat()) reached.add(end);
  return reached;
}

function network(s, mostLines = 8) {
  const nodes = upTo(2 + s.random.below(5));
  const ends = s.list(1, mostLines, () => s.random.shuffle([...nodes]).slice(0, 2));
  const lines = ends.map(() => s.bool());
  return { nodes, ends, lines: termsOf(lines), drawn: (all) => ends.filter((_, at) => lines[at].read(all)) };
}

const constant = (term, value) => ({ term, read: () => value });

function regionsCase(s, shape) {
  const { graph, random } = s;
  const [width, height] = random.pick([
    [1, 4],
    [2, 2],
    [3, 2],
    [2, 3],
    [3, 2],
  ]);
  const edges = rectangleEdges({ width, height });
  const byWalls = random.below(2) === 0;
  const layer = (count, isOpen, value) =>
    upTo(count).map(() => (isOpen || random.below(12) === 0 ? s.bool() : constant(graph.bool(value), value)));
  const [inside, walls] = [layer(width * height, !byWalls, true), layer(edges.length, byWalls, false)];
  const step = random.below(shape === "symmetric" ? 1 : 4) === 0 ? 1 : 2;
  const along = (cells) => step * random.below(step === 1 ? 2 * cells - 1 : cells);
  const points = s.list(1, 3, () => [along(height), along(width)]);
  const areOpen = random.below(3) === 0;
  const present = points.map(() => (areOpen ? s.bool() : constant(graph.bool(true), true)));
  const sizes = points.length < 3 && random.below(3) > 0 ? points.map(() => s.int(1, 4)) : [];
  const placeOf = (cell) => [2 * Math.floor(cell / width), 2 * (cell % width)];

  function fits(cells, clue, all) {
    const places = cells.map(placeOf);
    const has = (row, column) => places.some((place) => `${place}` === `${[row, column]}`);
    if (sizes.length > 0 && sizes[clue].read(all) !== cells.length) return false;
    const [down, across] = points[clue];
    if (shape === "symmetric") return places.every(([row, column]) => has(2 * down - row, 2 * across - column));
    return shape === "any" || places.every(([row]) => places.every(([, column]) => has(row, column)));
  }

  function holds(all) {
    const isIn = readAll(inside, all);
    const open = edges.filter(([a, b], at) => isIn[a] && isIn[b] && !walls[at].read(all));
    const clues = upTo(points.length).filter((clue) => present[clue].read(all));
    const under = (clue) =>
      upTo(isIn.length).filter((cell) => placeOf(cell).every((at, axis) => Math.abs(at - points[clue][axis]) <= 1));
    if (edges.some(([a, b], at) => walls[at].read(all) && reach(a, open).has(b))) return false;
    if (!clues.flatMap(under).every((cell) => isIn[cell])) return false;
    return upTo(isIn.length).every((cell) => {
      const region = reach(cell, open);
      const own = clues.filter((clue) => under(clue).some((each) => region.has(each)));
      if (!isIn[cell]) return true;
      return own.length === 1 && under(own[0]).every((each) => region.has(each)) && fits([...region], own[0], all);
    });
  }

  const parts = { inside: termsOf(inside), walls: termsOf(walls), present: termsOf(present), sizes: termsOf(sizes) };
  return [globals.regions(graph, parts, { width, height, shape, points }), holds];
}

export const SHAPE_CASES = {
  loop(s) {
    const { nodes, ends, lines, drawn } = network(s, 9);
    const holds = (all) => {
      const edges = drawn(all);
      const degrees = nodes.map((node) => edges.filter((edge) => edge.includes(node)).length);
      const isSimple = edges.length > 0 && degrees.every((degree) => degree === 0 || degree === 2);
      return isSimple && reach(edges[0][0], edges).size === edges.length;
    };
    return [globals.loop(s.graph, lines, ends), holds];
  },

  "no loop"(s) {
    const { ends, lines, drawn } = network(s);
    const holds = (all) => drawn(all).every(([a, b], at, edges) => !reach(a, edges.slice(0, at)).has(b));
    return [globals.acyclic(s.graph, lines, ends), holds];
  },

  "joined nodes"(s) {
    const { nodes, ends, lines, drawn } = network(s, 5);
    const wanted = nodes.map(() => s.bool());
    const holds = (all) => {
      const used = [...drawn(all).flat(), ...nodes.filter((node) => wanted[node].read(all))];
      return used.every((node) => reach(used[0], drawn(all)).has(node));
    };
    return [globals.joins(s.graph, lines, ends, termsOf(wanted)), holds];
  },

  "labels kept apart"(s) {
    const { nodes, ends, lines, drawn } = network(s, 5);
    const areKnown = s.random.below(2) === 0;
    const known = (label) => constant(s.graph.int(label), label);
    const labels = nodes.map((node) => (areKnown || node > 2 ? known(s.random.below(3)) : s.int(0, 2)));
    const holds = (all) =>
      nodes.every((node) => {
        const met = [...reach(node, drawn(all))].map((each) => labels[each].read(all));
        return new Set(met.filter((label) => label !== 0)).size <= 1;
      });
    return [globals.keepsApart(s.graph, lines, ends, termsOf(labels)), holds];
  },

  regions: (s) => regionsCase(s, "any"),
  rectangles: (s) => regionsCase(s, "rectangle"),
  "symmetric regions": (s) => regionsCase(s, "symmetric"),

  polyominoes(s) {
    const [width, height] = s.random.pick([
      [1, 3],
      [2, 2],
      [5, 1],
      [3, 2],
    ]);
    const given = (value) => constant(s.graph.int(value), value);
    const sizes = upTo(width * height).map((cell) => (cell === 4 ? given(1 + s.random.below(4)) : s.int(1, 4)));
    const holds = (all) => {
      const values = readAll(sizes, all);
      const same = rectangleEdges({ width, height }).filter(([a, b]) => values[a] === values[b]);
      return values.every((value, cell) => reach(cell, same).size === value);
    };
    return [globals.polyominoes(s.graph, termsOf(sizes), { width, height }), holds];
  },
};
