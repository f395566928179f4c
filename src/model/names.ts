// What a program calls its unknowns.
import type { Model, Term } from "./model.ts";

export interface DeclaredName {
  name: string;
  symbols?: readonly string[];
}

/** Such as `carry[2]`. A name that is declared again, as in a loop, is numbered from its second time: `carry#2`. */
export function declaredNames({ graph, declarations = [] }: Model): Map<Term, DeclaredName> {
  const names = new Map<Term, DeclaredName>();
  const times = new Map<string, number>();
  for (const { name, lengths, symbols, first, end } of declarations) {
    const time = (times.get(name) ?? 0) + 1;
    times.set(name, time);
    for (let term = first, ordinal = 0; term < end; term++) {
      if (!graph.isUnknown(term)) continue;
      let [path, rest] = ["", ordinal++];
      for (const length of lengths.toReversed())
        [path, rest] = [`[${rest % length}]${path}`, Math.floor(rest / length)];
      names.set(term, { name: (time > 1 ? `${name}#${time}` : name) + path, symbols });
    }
  }
  return names;
}
