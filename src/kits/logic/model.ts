import { ModelBuilder } from "../../model/builder/builder.ts";
import type { BoolExpr, IntExpr } from "../../model/builder/expressions.ts";
import type { Fact, Model, Note } from "../../model/model.ts";
import { clueHeading } from "../../model/rule.ts";
import { relates } from "./meaning.ts";
import {
  type Condition,
  type Gap,
  type Item,
  idOf,
  isFixed,
  itemsById,
  itemsOf,
  type LogicClue,
  type LogicPuzzle,
  leavesOf,
  listedCategories,
  type Pair,
  pairsOf,
  positionsOf,
  sameItem,
} from "./puzzle.ts";

/** With more pairs of items than this, only those that a clue names together are noted. */
const MOST_NOTES = 800;

export const headingOf = ({ number, text }: LogicClue, index: number) => clueHeading(index, `clue ${number}`, text);

/** One unknown for each item: its position. */
class Arrangement {
  readonly m = new ModelBuilder();
  private readonly positions: IntExpr[][];
  /** The categories whose positions are unknown. */
  readonly free: number[];

  constructor(readonly puzzle: LogicPuzzle) {
    const { m } = this;
    const { categories, size, axis } = puzzle;
    this.free = [...categories.keys()].filter((category) => category !== axis);
    this.positions = categories.map((_, category) =>
      m.array(size, (value) => (category === axis ? m.int(value + 1, value + 1) : m.int(1, size))),
    );
    for (const category of this.free) m.background(m.allDifferent(this.positions[category]));
    for (const [index, clue] of puzzle.clues.entries()) m.rule(headingOf(clue, index), this.required(clue.condition));
  }

  build(): Model {
    const items = listedCategories(this.puzzle).flatMap(([, category]) => itemsOf(this.puzzle, category));
    return this.m.build(Object.fromEntries(items.map((item) => [idOf(this.puzzle, item), this.positionOf(item)])));
  }

  same(a: Item, b: Item): BoolExpr {
    if (a.category === b.category) return a.value === b.value ? this.m.all([]) : this.m.any([]);
    return this.positionOf(a).eq(this.positionOf(b));
  }

  note(a: Item, b: Item): Note {
    return { name: idOf(this.puzzle, a), value: idOf(this.puzzle, b), term: this.same(a, b).term };
  }

  private positionOf(item: Item): IntExpr {
    return isFixed(this.puzzle, item)
      ? this.m.int(item.value + 1, item.value + 1)
      : this.positions[item.category][item.value];
  }

  /** The parts of a condition, each as plain as it can be, so that a step sees at once all that a clue gives. */
  private required(condition: Condition, wanted = true): BoolExpr[] {
    if (condition.type === "not") return this.required(condition.of, !wanted);
    if (condition.type === "count") {
      const { of, min, max } = condition;
      if (wanted ? min === of.length : min === 1 && max >= of.length)
        return of.flatMap((part) => this.required(part, wanted));
    } else if (condition.type !== "among" && condition.type !== "same") return this.supports(condition, wanted);
    const holds = this.holds(condition);
    return wanted ? [holds, ...this.ruledOut(condition)] : [holds.not()];
  }

  /** An item that goes with one of some values of a category goes with none of the others. */
  private ruledOut(condition: Condition): BoolExpr[] {
    const pairs =
      condition.type === "among"
        ? condition.choices.map((choice) => [condition.item, choice])
        : condition.type === "count" && condition.min > 0
          ? condition.of.map((part) => (part.type === "same" ? [part.a, part.b] : []))
          : [];
    const item = pairs[0]?.find((shared) => pairs.every((pair) => pair.some((other) => sameItem(shared, other))));
    if (!item) return [];
    const choices = pairs.map(([a, b]) => (sameItem(a, item) ? b : a));
    if (choices.some(({ category }) => category !== choices[0].category)) return [];
    return itemsOf(this.puzzle, choices[0].category)
      .filter((other) => !choices.some((choice) => sameItem(choice, other)))
      .map((other) => this.same(item, other).not());
  }

  private holds(condition: Condition): BoolExpr {
    const { m } = this;
    if (condition.type === "not") return this.holds(condition.of).not();
    if (condition.type === "same") return this.same(condition.a, condition.b);
    if (condition.type === "among") return m.any(condition.choices.map((choice) => this.same(condition.item, choice)));
    if (condition.type !== "count") return m.all(this.supports(condition, true));
    const { min, max } = condition;
    const parts = condition.of.map((part) => this.holds(part));
    if (min === parts.length) return m.all(parts);
    const enough = min === 1 ? m.any(parts) : m.count(parts).ge(min);
    return max === 1
      ? enough.and(...pairsOf(parts).map(([a, b]) => a.and(b).not()))
      : enough.and(m.count(parts).le(max));
  }

  /** Wherever one of the two items is, the other is somewhere that suits it. */
  private supports(relation: Pair | Gap, wanted: boolean): BoolExpr[] {
    const { m, puzzle } = this;
    const { a, b } = relation;
    const scale = relation.type === "gap" && typeof relation.on === "number" ? relation.on : undefined;
    const at = (item: Item, index: number) =>
      scale === undefined ? this.positionOf(item).eq(index) : this.same(item, { category: scale, value: index - 1 });
    const apart = a.category === b.category && a.value !== b.value;
    const suits = (first: number, second: number) =>
      relates(puzzle, relation, first, second) === wanted && !(apart && first === second);
    const indexes = positionsOf(puzzle);
    const supports = indexes.flatMap((index) => [
      at(a, index).implies(m.any(indexes.filter((other) => suits(index, other)).map((other) => at(b, other)))),
      at(b, index).implies(m.any(indexes.filter((other) => suits(other, index)).map((other) => at(a, other)))),
    ]);
    return indexes.some((index) => suits(index, index)) || apart ? supports : [...supports, this.same(a, b).not()];
  }
}

/** Any item may be said to go with any other. Those notes are many, so they are made only if somebody looks. */
export function logicModel(puzzle: LogicPuzzle): Model {
  const arrangement = new Arrangement(puzzle);
  let notes: Note[] | undefined;
  return {
    ...arrangement.build(),
    get notes() {
      const items = [...itemsById(puzzle).values()];
      notes ??= items.flatMap((a) => items.map((b) => arrangement.note(a, b)));
      return notes;
    },
  };
}

/** The model as a person's grid of ticks and crosses, in which "A goes with B" can be noted before either has a position. */
export function teachingModel(puzzle: LogicPuzzle, known: readonly Fact[] = []): Model {
  const arrangement = new Arrangement(puzzle);
  const { free } = arrangement;
  const grids = pairsOf(free).map((categories) => categories.map((category) => itemsOf(puzzle, category)));
  const whole = grids.length * puzzle.size ** 2 <= MOST_NOTES;
  const pairs: [Item, Item][] = whole
    ? grids.flatMap(([rows, columns]) => rows.flatMap((a) => columns.map((b): [Item, Item] => [a, b])))
    : puzzle.clues.flatMap(({ condition }) =>
        leavesOf(condition).flatMap((leaf): [Item, Item][] =>
          leaf.type === "among" ||
          !free.includes(leaf.a.category) ||
          !free.includes(leaf.b.category) ||
          leaf.a.category === leaf.b.category
            ? []
            : [[leaf.a, leaf.b]],
        ),
      );
  const items = itemsById(puzzle);
  for (const fact of known) {
    const [a, b] = [items.get(fact.name), items.get(String("is" in fact ? fact.is : fact.not))];
    if (a && b) pairs.push([a, b]);
  }
  return { ...arrangement.build(), notes: pairs.map(([a, b]) => arrangement.note(a, b)) };
}
