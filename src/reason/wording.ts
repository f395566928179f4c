import { capitalised, listed } from "../base/english.ts";
import { factValue } from "../model/facts.ts";
import type { Fact } from "../model/model.ts";
import type { Deduction } from "./deduce.ts";

const MOST_PREMISES_SAID = 10;
const MOST_CONCLUSIONS_SAID = 12;

/** Three or more integers in a row become "3 to 7". */
export function withRanges(values: readonly ReturnType<typeof factValue>[]): string[] {
  if (!values.every((value) => typeof value === "number")) return values.map(String);
  const sorted = values.toSorted((a, b) => a - b);
  const parts: string[] = [];
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === sorted[last] + 1) last++;
    if (last - first >= 2) parts.push(`${sorted[first]} to ${sorted[last]}`);
    else parts.push(...sorted.slice(first, last + 1).map(String));
  }
  return parts;
}

/** Facts as clauses of a sentence. Exclusions from one slot are joined, and so are slots of which the same is said. */
function phrasesOf(facts: readonly Fact[]): string[] {
  const byName = new Map<string, Fact[]>();
  for (const fact of facts) byName.set(fact.name, [...(byName.get(fact.name) ?? []), fact]);
  const namesByClaim = new Map<string, string[]>();
  for (const [name, group] of [...byName].sort(([a], [b]) => compareNames(a, b))) {
    const values = group.filter((fact) => "is" in fact).map((fact) => String(fact.is));
    const claim = values.length > 0 ? listed(values) : `not ${listed(withRanges(group.map(factValue)), "or")}`;
    namesByClaim.set(claim, [...(namesByClaim.get(claim) ?? []), name]);
  }
  return Array.from(namesByClaim, ([claim, names]) => `${listed(names)} ${names.length > 1 ? "are" : "is"} ${claim}`);
}

/** As a reader would order them: `x[2]` before `x[10]`. */
function compareNames(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => name.replace(/\d+/g, (digits) => digits.padStart(8, "0")));
  return first < second ? -1 : Number(first > second);
}

function shortened(phrases: readonly string[], most: number): string {
  // Clauses that hold commas of their own need a stronger mark between them.
  const shown =
    phrases.length > most ? [...phrases.slice(0, most - 1), `${phrases.length - most + 1} more facts`] : phrases;
  if (shown.length < 2 || !shown.some((phrase) => /, | or | and /.test(phrase))) return listed(shown);
  return `${shown.slice(0, -1).join("; ")}; and ${shown.at(-1)}`;
}

export function sentenceOf({ method, rules, givens, uses, learns }: Deduction): string {
  const premises = [...givens.map(({ label }) => label), ...phrasesOf(uses)];
  const conclusion = shortened(phrasesOf(learns), MOST_CONCLUSIONS_SAID);
  const since = premises.length > 0 ? `Since ${shortened(premises, MOST_PREMISES_SAID)}, ` : "";
  const sentence = (rest: string) => (since ? since + rest : capitalised(rest));
  if (rules.length === 0) return sentence(`it follows that ${conclusion}.`);
  const labels = listed(rules.map(({ label }) => `"${label}"`));
  const subject = rules.length === 1 ? `the rule ${labels}` : `the rules ${labels} together`;
  const ending = rules.length === 1 ? "s" : "";
  if (method === "direct") return sentence(`${subject} mean${ending} that ${conclusion}.`);
  if (method === "trial") return sentence(`${subject} can hold only if ${conclusion}.`);
  return sentence(`${subject} show${ending}, case by case, that ${conclusion}.`);
}

/** A step that quotes its clues, with facts as its kit words them. */
export function citing(
  { method, rules, givens, uses, learns }: Deduction,
  phrase: (facts: Fact[]) => string[],
): string {
  const [premises, conclusions] = [phrase(uses), phrase(learns)];
  const quoted = [...rules, ...givens].map(({ label, quote }) =>
    quote ? `${quote.name} ("${quote.text.replace(/\.$/, "")}")` : `the rule "${label}"`,
  );
  const conclusion = shortened(conclusions, MOST_CONCLUSIONS_SAID);
  const since = premises.length > 0 ? `since ${shortened(premises, MOST_PREMISES_SAID)}, ` : "";
  const [clues, shows] = quoted.length === 1 ? [quoted[0], "shows"] : [`${listed(quoted)} together`, "show"];
  const verb = method === "trial" ? "can hold only if" : `${shows}${method === "cases" ? ", case by case," : ""} that`;
  const sentence = `${since}${quoted.length === 0 ? "it follows that" : `${clues} ${verb}`} ${conclusion}.`;
  return capitalised(sentence);
}
