import type { Model, Values } from "../model/model.ts";
import type { Engine } from "./engine.ts";
import { Search } from "./search.ts";

/** Each distinct solution of a live search in turn. It ends only when there are no more. */
export function* remainingSolutions(search: Search): Generator<Values, void> {
  for (let found = search.next(); found; found = search.next()) {
    yield found.values;
    search.exclude(found);
  }
}

/** Each distinct solution of a model in turn, whatever its objectives. */
export function* enumerate(model: Model, engine: Engine): Generator<Values, void> {
  const search = new Search(model, engine);
  try {
    yield* remainingSolutions(search);
  } finally {
    search.dispose();
  }
}
