// Which genre a name or a line of text means. The card uses this, so it loads no rules.
import { closestName } from "../../base/closest.ts";
import { genreName } from "../../board/genre.ts";
import type { Size } from "../../board/place.ts";
import { NAMES } from "./names.generated.ts";

export const GENRE_NAMES: readonly string[] = [...NAMES.keys()];

/** "Light Up", "light-up" and "lightup" are one name. */
export const nameKey = (name: string): string => genreName(name).replaceAll("-", "");

let byKey: Map<string, string> | undefined;

function genresByKey(): Map<string, string> {
  byKey ??= new Map([...NAMES].flatMap(([genre, names]) => names.map((one) => [nameKey(one), genre])));
  return byKey;
}

/** The built-in genre that has this name, alias or preset. */
export const genreNamed = (name: string): string | undefined => genresByKey().get(nameKey(name));

/** What a title adds to a genre's name. */
const TRIMMINGS =
  /\b(\d+( *[x×] *\d+)?|title|puzzles?|sudoku|daily|tests?|examples?|level|no|nr|very|easy|medium|hard|expert)\b/gi;
/** One slip from a shorter name is often an everyday word. */
const SHORTEST_MISSPELT = 5;

/** The genre that a title names among trimmings, as "Daily Hitori #12" does, or misspells. */
export function genreSuggestedBy(title: string): string | undefined {
  const key = nameKey(title.replace(TRIMMINGS, " "));
  const genres = genresByKey();
  if (namesVariant(title) && (/sudoku/i.test(title) || !genres.has(key))) return genreNamed("variant sudoku");
  const longNames = [...genres.keys()].filter(({ length }) => Math.min(length, key.length) >= SHORTEST_MISSPELT);
  const genre = genres.get(key) ?? genres.get(closestName(key, longNames) ?? "");
  // "Sudoku singles" is no Hitori, but "Jigsw Sudoku" is more than a Sudoku.
  return /sudoku/i.test(title) && !genre?.includes("sudoku") ? undefined : genre;
}

/** What players call the rules that may be added to a Sudoku. */
const VARIANT = `(?:${[
  "x|xv|diagonals?|windoku|hyper|disjoint(?: groups)?|extra regions?|jigsaw|irregular|squiggly|nonomino|miracle",
  "anti ?(?:knight|king|diagonal)|(?:non ?)?consecutive|kropki|odd even|even odd|greater than|inequality|quadruples?",
  "(?:little )?killer|thermo(?:meters?)?|arrows?|(?:german |dutch )?whispers?|renban|palindromes?|between lines?",
  "lockout|zipper|region sums?|entropic|modular|sandwich|x sums?|skyscrapers?|clones?|fortress|indexing",
].join("|")})`;
const BESIDE_SUDOKU = new RegExp(`\\b${VARIANT} ?sudoku|sudoku ?${VARIANT}\\b`);
const ONLY_VARIANTS = new RegExp(`^(?: +(?:and +)?${VARIANT})+ +$`);

/** As "Sudoku X" and "Daily Kropki #3" do, and "The Golden Arrow" does not. */
function namesVariant(title: string): boolean {
  const words = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")} `;
  const plain = words(title.slice(0, LONGEST_HEADING).replace(/\d+ *[x×] *\d+/gi, " "));
  return BESIDE_SUDOKU.test(plain) || ONLY_VARIANTS.test(words(plain.replace(TRIMMINGS, " ")));
}

/** The first line of a puzzle in our text form. */
export interface Heading {
  name: string;
  size?: Size;
  /** It starts with `genre:`, so it is a heading whatever it names. */
  isLabelled: boolean;
}

const HEADING = /^(genre *: *)?(?:(\d+) *[x×] *(\d+) +)?([\p{L}\d][\p{L}\d '_-]*?)(?:[ ,:(]+(\d+) *[x×] *(\d+)\)?)?$/iu;
const LONGEST_HEADING = 100;

/** What the line would be as a heading: a name, with a size before or after it or none. */
export function headingIn(line: string): Heading | undefined {
  const text = line.trim();
  const match = text.length > LONGEST_HEADING ? null : HEADING.exec(text);
  if (!match) return undefined;
  const [width, height] = match[2] ? [match[2], match[3]] : [match[5], match[6]];
  const size = width ? { width: Number(width), height: Number(height) } : undefined;
  return { name: match[4], size, isLabelled: match[1] !== undefined };
}

/** It declares a genre, or imports one and ends in a puzzle. */
export const isRulesFile = (text: string): boolean =>
  /^\s*genre\s+["“][^\n]*["”]\s*:/m.test(text) || (/^import ["“]/m.test(text) && /^#\| /m.test(text));

/** Comment lines may stand above it. */
export const isJson = (text: string): boolean => /^(?:[ \t]*(?:# .*)?\n)*[ \t]*[[{]/.test(text);
