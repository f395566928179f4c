import { listed } from "../../base/english.ts";
import { fileUnder } from "../../base/lists.ts";
import { type Crossword, type Entry, entriesOf, spelling } from "./crossword.ts";
import type { Lexicon } from "./words/list.ts";
import { tableOf } from "./words/table.ts";

/** Something that an editor would send a grid back for, though it breaks no rule of the game. */
export interface Flaw {
  type: "repeat" | "obscure" | "entries";
  /** The entries at fault, such as "17A". */
  slots: string[];
  text: string;
}

type Typed = Entry & { word: string };

/** A word that scores less than this is obscure. */
export const FAMILIAR_SCORE = 50;
/** What American newspapers allow, by the side of a square grid. */
const MOST_ENTRIES: Record<number, number> = { 15: 78, 21: 140 };

export const mostEntries = (width: number, height: number): number | undefined =>
  width === height ? MOST_ENTRIES[width] : undefined;

const named = (entries: readonly Typed[]) => listed(entries.map(({ name, word }) => `${name} ${word}`));
const flaw = (type: Flaw["type"], entries: readonly Typed[], text: string): Flaw => ({
  type,
  slots: entries.map(({ name }) => name),
  text,
});

/** Looks at the entries that are typed in full. */
export async function flawsIn(crossword: Crossword, lexicon: Lexicon): Promise<Flaw[]> {
  const entries = entriesOf(crossword);
  const typed = entries.flatMap((entry) => {
    const word = spelling(crossword, entry);
    return word.includes(".") ? [] : { ...entry, word };
  });
  const flaws = [...(await repeatsAmong(typed)), ...obscureAmong(typed, lexicon)];
  const { width, height } = crossword;
  const most = mostEntries(width, height) ?? Infinity;
  if (entries.length <= most) return flaws;
  const text = `The grid has ${entries.length} entries, where a ${width}x${height} usually has at most ${most}.`;
  return [...flaws, flaw("entries", [], text)];
}

async function repeatsAmong(typed: readonly Typed[]): Promise<Flaw[]> {
  if (typed.length < 2) return [];
  const roots = (await import("./words/roots.ts")).englishRoots();
  const isEnglish = typed.filter(({ word }) => roots.isEnglish(word)).length * 2 >= typed.length;
  const byRoot = new Map<string, Typed[]>();
  for (const entry of typed)
    for (const root of isEnglish ? roots.of(entry.word) : [entry.word]) fileUnder(byRoot, root, entry);
  const groups = [...byRoot].filter(([, group]) => group.length > 1).sort(([, a], [, b]) => b.length - a.length);
  const isToldEarlier = (group: Typed[], index: number) =>
    groups.slice(0, index).some(([, other]) => group.every((entry) => other.includes(entry)));
  return groups.flatMap(([root, group], index) =>
    isToldEarlier(group, index) ? [] : flaw("repeat", group, `${named(group)} repeat the word ${root}.`),
  );
}

/** An entry that the list lacks is its maker's own, and is not judged. */
function obscureAmong(typed: readonly Typed[], lexicon: Lexicon): Flaw[] {
  const whole = { ...lexicon, banned: [], preferred: [], minScore: -Infinity };
  const obscure = typed.filter(({ word }) => {
    const table = tableOf(whole, word.length);
    return table.scores[table.find(word)] < FAMILIAR_SCORE;
  });
  if (obscure.length === 0) return [];
  const verdict = obscure.length === 1 ? "may be obscure: it scores" : "may be obscure: they score";
  return [flaw("obscure", obscure, `${named(obscure)} ${verdict} under ${FAMILIAR_SCORE}.`)];
}
