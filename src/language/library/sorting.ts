import { TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import { sortByNetwork } from "../../model/sorting.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { choose } from "../values/choose.ts";
import { equal, inOneOrder, precedes } from "../values/compare.ts";
import { listWithHoles, times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { isInteger, type List, shapeOf, type Value } from "../values/value.ts";

interface Entry {
  item: Value;
  key: Value;
  /** The slot that it came from, which breaks ties. Without keys of their own, equal items need none. */
  slot: Value;
  present: Term;
}

/** The elements by rising keys, with equal keys in their old order and any holes last. */
export function sorted(run: Elaboration, list: List, keys = list): List {
  const [ranks] = inOneOrder(run, [keys]) as List[];
  const entries = times(run, list.length, (slot) => ({
    item: list.at(slot),
    key: ranks.at(slot),
    slot: keys === list ? 0 : slot,
    present: list.presentAt(slot),
  }));
  sortByNetwork<Entry>(entries, (a, b) => inOrder(run, a, b));
  const present = entries.map((entry) => entry.present);
  const items = entries.map(({ item }) => item);
  return listWithHoles(run, items, list.element, present, true);
}

function inOrder(run: Elaboration, a: Entry, b: Entry): [Entry, Entry] {
  const { graph } = run;
  run.spend(2);
  const isUnknownNumber = shapeOf(a.item) === Shape.INTEGER && !(isInteger(a.item) && isInteger(b.item));
  if (isUnknownNumber && a.slot === b.slot && a.present === TRUE && b.present === TRUE) {
    // The least and the greatest keep tighter bounds than a choice between the two would.
    const terms = [run.integerTerm(a.item), run.integerTerm(b.item)];
    const [low, high] = [graph.minimum(terms), graph.maximum(terms)].map((term) => run.integer(term));
    return [
      { ...a, item: low, key: low },
      { ...a, item: high, key: high },
    ];
  }
  const winsTie = () => graph.and([equal(run, a.key, b.key), precedes(run, a.slot, b.slot, true)]);
  const isFirst =
    a.slot === b.slot ? precedes(run, a.key, b.key, true) : graph.or([precedes(run, a.key, b.key, false), winsTie()]);
  const stays = graph.or([graph.not(b.present), graph.and([a.present, isFirst])]);
  if (graph.isConstant(stays)) return stays === TRUE ? [a, b] : [b, a];
  const pick = (first: Entry, second: Entry, present: Term): Entry => ({
    item: choose(run, stays, first.item, second.item),
    key: choose(run, stays, first.key, second.key),
    slot: choose(run, stays, first.slot, second.slot),
    present,
  });
  return [pick(a, b, graph.or([a.present, b.present])), pick(b, a, graph.and([a.present, b.present]))];
}
