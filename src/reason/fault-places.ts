import type { Place } from "../board/place.ts";
import { regions } from "../model/globals/regions.ts";
import type { Model, Rule } from "../model/model.ts";
import { lowerRules } from "../propagate/lower/rules.ts";
import { Network } from "../propagate/network.ts";

/**
 * One rule holds every clue of a division into regions. Among clashing rules, its places become those that it last
 * spoke of on the way to the contradiction, if propagation finds that.
 */
export function withFaultPlaces({ graph, board }: Model, rules: readonly Rule[]): readonly Rule[] {
  const whole = rules.findIndex(({ terms }) => terms.some((term) => regions.specIn(graph, term)));
  if (!board || whole < 0) return rules;
  const { store, sets } = lowerRules(graph, [rules.flatMap(({ terms }) => terms)], []);
  let places: Place[] = [];
  store.because = (_phrase, _about, named) => {
    if (named) places = [...named];
  };
  const hasFailed = sets[0] && new Network(store, sets[0]).propagate() === "failed";
  return hasFailed ? rules.with(whole, { ...rules[whole], places }) : rules;
}
