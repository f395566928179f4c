import type { Editor } from "../fill/network.ts";
import { englishRoots } from "../words/roots.ts";
import type { Table } from "../words/table.ts";
import type { ThemeEntry } from "./theme.ts";

/** Shorter words turn up inside too many others, and nobody sees them there. */
const SHORTEST_NOTICED = 3;

interface Verdict {
  roots: string[];
  isRefused: boolean;
}

/** Lets in no two forms of one word, and no word of a theme entry, even inside a longer one, nor half of a compound. */
export function strictEditor(theme: readonly ThemeEntry[]): Editor {
  const roots = englishRoots();
  const themeRoots = new Set(theme.flatMap(({ letters, words }) => [...(words ?? []), ...roots.of(letters, words)]));
  const themeWords = theme
    .flatMap(({ letters, words }) => roots.mainWordsIn(letters, words))
    .filter((word) => word.length >= SHORTEST_NOTICED);
  const themeHalves = new Set(themeWords.flatMap((word) => roots.halvesOf(word)));
  const judged = new Map<Table, Verdict[]>();
  const judge = (table: Table, word: number) => {
    const known = judged.get(table) ?? new Array<Verdict>(table.count);
    if (known[word]) return known[word];
    const text = table.text(word);
    const own = roots.of(text);
    const isRefused =
      own.some((root) => themeRoots.has(root) || themeHalves.has(root)) ||
      themeWords.some((part) => text.includes(part)) ||
      (themeHalves.size > 0 && roots.halvesOf(text).some((half) => themeHalves.has(half)));
    known[word] = { roots: own, isRefused };
    judged.set(table, known);
    return known[word];
  };
  return {
    refuses: (table, word) => judge(table, word).isRefused,
    refusesPair(table, word, otherTable, other) {
      const { roots: own } = judge(table, word);
      return judge(otherTable, other).roots.some((root) => own.includes(root));
    },
  };
}
