import { fileUnder } from "../../../base/lists.ts";
import { WORDS_BY_SCORE } from "./english.generated.ts";
import { FAMILIES } from "./families.generated.ts";

/** Editors let these recur inside phrases. */
const LITTLE_WORDS = new Set("A AN AND AS AT BY FOR FROM IN INTO IT OF OFF ON OR OUT THE TO UP WITH".split(" "));
/** An unlisted entry is taken apart only into words this common, or nearly anything would be. */
const LEAST_SCORE_OF_A_PART = 50;
const SHORTEST_PART = 3;

/** Tells which English words an entry is a form of, or is made of. Entries with a root in common repeat each other. */
class Roots {
  private readonly scores = new Map<string, number>();
  private readonly phrases = new Map<string, string[]>();
  private readonly sources = new Map<string, string[]>();

  constructor() {
    for (const [score, lines] of WORDS_BY_SCORE) {
      for (const text of lines.toUpperCase().split("\n")) {
        const words = text.includes(" ") && text.split(" ");
        if (words) this.phrases.set(words.join(""), words);
        else this.scores.set(text, score);
      }
    }
    for (const line of FAMILIES.toUpperCase().split("\n")) {
      const [root, ...forms] = line.split(" ");
      for (const form of forms) fileUnder(this.sources, form, root);
    }
  }

  isEnglish(entry: string): boolean {
    return this.scores.has(entry) || this.wordsIn(entry).length > 1;
  }

  /** The words of an entry, but for the little ones of a phrase. */
  mainWordsIn(entry: string, words: readonly string[] = this.wordsIn(entry)): readonly string[] {
    return words.length > 1 ? words.filter((word) => !LITTLE_WORDS.has(word)) : words;
  }

  /** `words` are the entry's words, where its spaces are known. */
  of(entry: string, words?: readonly string[]): string[] {
    const rootsOf = (word: string) => [word, ...(this.sources.get(word) ?? this.guessedSources(word))];
    return [...new Set([entry, ...this.mainWordsIn(entry, words).flatMap(rootsOf)])];
  }

  /** The two common words that a listed word seems to be made of, as SUNFLOWER is. CARPET seems so too. */
  halvesOf(word: string): string[] {
    const isPart = (part: string) =>
      part.length >= SHORTEST_PART && (this.scores.get(part) ?? 0) > LEAST_SCORE_OF_A_PART;
    const cuts = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]);
    return cuts.filter((halves) => halves.every(isPart)).flat();
  }

  /** Names and other lists' words have plurals too. */
  private guessedSources(word: string): string[] {
    return !this.scores.has(word) && /^.{2,}[^S]S$/.test(word) ? [word.slice(0, -1)] : [];
  }

  private wordsIn(entry: string): string[] {
    return this.scores.has(entry) ? [entry] : (this.phrases.get(entry) ?? this.takenApart(entry) ?? [entry]);
  }

  /** Into as few words as can be, and then into the commonest. */
  private takenApart(entry: string): string[] | undefined {
    const cost = (words: string[]) => words.reduce((sum, word) => sum + 1000 - (this.scores.get(word) ?? 0), 0);
    const best: (string[] | undefined)[] = [[]];
    for (let end = 1; end <= entry.length; end++) {
      for (let start = 0; start < end; start++) {
        const [before, rival, word] = [best[start], best[end], entry.slice(start, end)];
        const isCommon = word.length >= SHORTEST_PART && (this.scores.get(word) ?? 0) >= LEAST_SCORE_OF_A_PART;
        if (!before || !(isCommon || LITTLE_WORDS.has(word))) continue;
        if (!rival || cost([...before, word]) < cost(rival)) best[end] = [...before, word];
      }
    }
    return best[entry.length];
  }
}

let roots: Roots | undefined;

/** Made when first needed, since indexing the list takes a tenth of a second. */
export function englishRoots(): Roots {
  roots ??= new Roots();
  return roots;
}
