import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { asTerms, fillerLike, makeList, positions, times, withoutKnownHoles } from "./lists.ts";
import { Shape } from "./shape.ts";
import { describe, haveSameSlots, List, shapeOf, type Value } from "./value.ts";

/** The shape of two values that must be of one kind. */
export function commonShape(run: Elaboration, a: Value, b: Value): Shape {
  const shape = shapeOf(a).join(shapeOf(b));
  if (shape) return shape;
  const mixesQuotes = shapeOf(a).leaf === "character" && shapeOf(b).leaf === "character";
  run.fail(
    `${run.subject} needs two values of one kind, but got ${describe(a)} and ${describe(b)}`,
    mixesQuotes ? `'A' is a character, and "A" is an array of them` : undefined,
  );
}

/** `a` if the condition holds, else `b`. An array gets as many slots as the longer of the two. */
export function choose(run: Elaboration, condition: Term, a: Value, b: Value): Value {
  if (a === b) return a;
  const shape = commonShape(run, a, b);
  if (a instanceof List && b instanceof List) return chooseList(run, condition, a, b, shape);
  if (condition === TRUE || condition === FALSE) return condition === TRUE ? a : b;
  if (shape === Shape.INTEGER) return run.integer(run.graph.choose(condition, run.integerTerm(a), run.integerTerm(b)));
  if (shape === Shape.BOOLEAN) return run.boolean(run.graph.choose(condition, run.booleanTerm(a), run.booleanTerm(b)));
  const { sort, terms } = asTerms(run, [a, b]);
  return run.valueOf(sort, run.graph.choose(condition, terms[0], terms[1]));
}

function chooseList(run: Elaboration, condition: Term, a: List, b: List, shape: Shape): List {
  if (condition === TRUE || condition === FALSE) {
    const [chosen, other] = condition === TRUE ? [a, b] : [b, a];
    const addsNoSlots = haveSameSlots(a, b) || (other.length <= chosen.length && (shape.depth === 1 || !other.length));
    if (addsNoSlots || !run.isPlainSentient) return chosen;
  }
  const length = Math.max(a.length, b.length);
  const items = times(run, length, (slot) => {
    const then = slot < a.length ? a.at(slot) : fillerLike(run, b.at(slot));
    return choose(run, condition, then, slot < b.length ? b.at(slot) : fillerLike(run, then));
  });
  if (a.length === b.length && !a.holes && !b.holes) return makeList(run, items, shape.element);
  const present = times(run, length, (slot) => run.graph.choose(condition, a.presentAt(slot), b.presentAt(slot)));
  return makeList(run, items, shape.element, { present, trailing: isPacked(a) && isPacked(b) });
}

/** Whether each element is in the slot that its position says. */
export function isPacked(list: List): boolean {
  return !list.holes || list.holes.trailing === true;
}

/** The same elements, moved up so that all the holes come last. */
export function packed(run: Elaboration, original: List): List {
  const list = withoutKnownHoles(run, original);
  if (isPacked(list)) return list;
  const { graph } = run;
  const before = positions(run, list);
  const items = times(run, list.length, (target) => {
    run.spend(list.length - target);
    let item = list.at(list.length - 1);
    for (let slot = list.length - 2; slot >= target; slot--) {
      const lands = graph.and([list.presentAt(slot), graph.equal(before[slot], graph.int(target))]);
      item = choose(run, lands, list.at(slot), item);
    }
    return item;
  });
  const present = items.map((_, target) => graph.less(graph.int(target), before[list.length]));
  return makeList(run, items, list.element, { present, trailing: true });
}
