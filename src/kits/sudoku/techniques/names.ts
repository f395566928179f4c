import { PuzzleError } from "../../../base/errors.ts";
import { didYouMean } from "../../../language/suggest.ts";
import type { Level } from "../../../reason/step.ts";
import { TECHNIQUES, type Technique, type TechniqueName } from "../../../reason/sudoku/catalogue.ts";
import { levelOfRating } from "../../../reason/sudoku/scale.ts";

/** In a list of techniques, this lets the general explainer take a step when none of the others applies. */
const GENERAL = "general";

/** Other names in common use. */
const ALIASES: Readonly<Record<string, readonly TechniqueName[]>> = {
  "full house": ["last-value"],
  "locked candidates 1": ["pointing"],
  "pointing pair": ["pointing"],
  "pointing triple": ["pointing"],
  "locked candidates 2": ["claiming"],
  "box line reduction": ["claiming"],
  kite: ["two-string-kite"],
  "2-string kite": ["two-string-kite"],
  "y-wing": ["xy-wing"],
  "unique rectangle": TECHNIQUES.map(({ name }) => name).filter((name) => name.startsWith("unique-rectangle")),
  bug: ["bug-plus-1", "bug-plus-n"],
  "simple colouring": ["colour-trap", "colour-wrap"],
  "simple colouring trap": ["colour-trap"],
  "simple colouring wrap": ["colour-wrap"],
  "multi-colouring 1": ["multi-colouring"],
  "multi-colouring 2": ["multi-colouring"],
  "discontinuous nice loop": ["discontinuous-loop", "aic"],
  "grouped discontinuous nice loop": ["grouped-discontinuous-loop", "grouped-aic"],
  "continuous nice loop": ["continuous-loop"],
  "grouped continuous nice loop": ["grouped-continuous-loop"],
  als: ["als-xz", "als-xy-wing", "als-chain"],
  "als-xy-chain": ["als-chain"],
  "region forcing chain": ["unit-forcing-chain"],
  "forcing chain": ["cell-forcing-chain", "unit-forcing-chain"],
  "forcing chain verity": ["cell-forcing-chain", "unit-forcing-chain", "forcing-net"],
  "forcing chain contradiction": ["cell-forcing-chain", "unit-forcing-chain", "forcing-net"],
  "forcing net contradiction": ["forcing-net"],
  "dynamic forcing chain": ["forcing-net"],
};

/** Drops what people vary: case, punctuation, plurals and a few spellings. */
function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("+", "plus")
    .replace(/[^a-z\d]|type/g, "")
    .replace(/colou?r(ing|s)?/, "colour")
    .replace("triplet", "triple")
    .replace("quadruple", "quad")
    .replace(/^(uniqueness|ur)(?=\d)/, "uniquerectangle")
    .replace(/s$/, "");
}

/** One technique, or all those of a family or a broader name. */
function lookUp(text: string): Technique[] {
  const key = keyOf(text);
  const exact = TECHNIQUES.filter(({ name, title }) => keyOf(name) === key || keyOf(title) === key);
  if (exact.length > 0) return exact;
  const aliased = Object.entries(ALIASES).find(([alias]) => keyOf(alias) === key)?.[1];
  const several = TECHNIQUES.filter(({ name, family }) => aliased?.includes(name) || keyOf(family) === key);
  if (several.length > 0) return several;
  const names = TECHNIQUES.flatMap(({ name, family }) => [name, family]);
  const guess = didYouMean(text.toLowerCase().replace(/[\s_]+/g, "-"), names);
  throw new PuzzleError(`${JSON.stringify(text)} is not a Sudoku technique`, {
    fix: guess ?? "`cluewright techniques` lists the names",
  });
}

/** The one technique that the text names, with the lowest level of a puzzle that needs it. */
export function techniqueNamed(text: string): Technique & { level: Level } {
  const found = lookUp(text.trim());
  if (found.length > 1) {
    throw new PuzzleError(`${JSON.stringify(text)} names several techniques`, {
      fix: `choose one of ${found.map(({ name }) => name).join(", ")}`,
    });
  }
  return { ...found[0], level: levelOfRating(found[0].rating) };
}

/** What a `techniques` option allows. Without one, everything. */
export function allowedBy(option: string | readonly string[] | undefined): { named: Set<Technique>; general: boolean } {
  if (option === undefined) return { named: new Set(TECHNIQUES), general: true };
  const items = [option]
    .flat()
    .flatMap((item) => item.split(/,(?!\s*type)/i))
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) {
    throw new PuzzleError("the list of techniques is empty", { fix: "`cluewright techniques` lists the names" });
  }
  const named = items.filter((item) => keyOf(item) !== GENERAL);
  return { named: new Set(named.flatMap(lookUp)), general: named.length < items.length };
}
