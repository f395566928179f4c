import { safeParse } from "valibot";
import { PuzzleError } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";
import type { KitCard } from "../kits/kit.ts";
import { type Option, oneOf, option, type Verb } from "../kits/option.ts";
import { COMMON_OPTIONS, type CommonOptions } from "../kits/options.ts";

export interface Offered extends Option {
  name: string;
  /** The kinds that take it. Absent if all do. */
  kinds?: string[];
}

/** Every option of these kinds, once each. */
export function optionsOf(cards: readonly KitCard[]): Offered[] {
  const kinds = cards.map((card) => card.kind);
  const common = { ...COMMON_OPTIONS, kind: option(oneOf(kinds), "KIND", kinds.join(", ")) };
  const particular: KitCard["options"] = Object.assign({}, ...cards.map((card) => card.options));
  const takers = (name: string) => cards.filter((card) => name in card.options).map((card) => card.kind);
  return [
    ...Object.entries(common).map(([name, declared]) => ({ ...declared, name })),
    ...Object.entries(particular).map(([name, declared]) => ({ ...declared, name, kinds: takers(name) })),
  ];
}

/** The value in the form that its user expects. */
export function checkValue(name: string, { schema, expected }: Option, value: unknown): unknown {
  const { success, output } = safeParse(schema, value);
  if (success) return output;
  const found =
    typeof value === "object" ? "" : `, not ${typeof value === "string" ? JSON.stringify(value) : String(value)}`;
  throw new PuzzleError(`${name} must be ${expected}${found}`);
}

/** Checks options from a caller whom the compiler cannot vouch for. `spell` words an option's name in messages. */
export function checkOptions(
  verb: Verb,
  given: unknown,
  cards: readonly KitCard[],
  spell = (name: string) => name,
): CommonOptions & Record<string, unknown> {
  if (!isRecord(given)) {
    throw new PuzzleError("the options must be an object");
  }
  const offered = optionsOf(cards);
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined || value === null) continue;
    const declared = offered.find((candidate) => candidate.name === name);
    if (!declared) {
      const names = offered.filter(({ verbs }) => verbs.includes(verb)).map((known) => spell(known.name));
      throw new PuzzleError(`there is no option ${spell(name)}`, { fix: `use ${names.join(", ")}` });
    }
    if (!declared.verbs.includes(verb)) {
      throw new PuzzleError(`${spell(name)} is not an option of ${verb}`, {
        fix: `leave it out; it belongs to ${declared.verbs.join(", ")}`,
      });
    }
    options[name] = checkValue(spell(name), declared, value);
  }
  if (options.all && options.n !== undefined) {
    throw new PuzzleError(`${spell("all")} and ${spell("n")} cannot be used together`);
  }
  return options;
}

/** For `generate` without a seed. It is chosen once, so that every thread makes its share of the same series. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
