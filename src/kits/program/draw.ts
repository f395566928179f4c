import type { Scene } from "../../draw/scene.ts";
import { valuesScene } from "../../draw/values.ts";
import type { Fact, Output, Scalar, Value, Values } from "../../model/model.ts";
import type { View } from "../kit.ts";
import type { Program } from "./model.ts";

function settledBy(facts: readonly Fact[]): Map<string, Scalar> {
  return new Map(
    facts.flatMap((fact): [string, Scalar][] => {
      if ("is" in fact) return [[fact.name, fact.is]];
      return typeof fact.not === "boolean" ? [[fact.name, !fact.not]] : [];
    }),
  );
}

/** An output with its settled slots filled in, and a stand-in of the right type in the rest. */
function filledIn(output: Output, name: string, settled: ReadonlyMap<string, Scalar>): Value {
  if (output.type === "list") return output.items.map((item, at) => filledIn(item, `${name}[${at}]`, settled));
  return settled.get(name) ?? ("symbols" in output ? output.symbols[0] : output.type === "bool" ? false : 0);
}

export function draw({ outline }: Program, { solution = {}, other, shown, entries }: View<Values>): Scene {
  if (!entries || !outline) return valuesScene(solution, { other, shown, looks: outline?.looks });
  const settled = settledBy([...outline.given, ...entries.flatMap(({ facts }) => facts)]);
  const values = Object.fromEntries(
    [...outline.outputs].map(([name, output]) => [name, filledIn(output, name, settled)]),
  );
  return valuesScene(values, { shown: new Set(settled.keys()), looks: outline.looks, longestRow: 16 });
}
