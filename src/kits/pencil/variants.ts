// What `--variant` asks of a generator: any mix of a genre's presets, clue layers and switches.
import { listed } from "../../base/english.ts";
import { PuzzleError } from "../../base/errors.ts";
import { genreName } from "../../board/genre.ts";
import { didYouMean } from "../../language/suggest.ts";
import type { Choice } from "./choice.ts";
import { nameKey } from "./names.ts";
import { genreOf } from "./rules.ts";

type Variant = Pick<Choice, "layers" | "options">;

const hyphenated = (name: string) => genreName(name.replace(/[A-Z]/g, " $&"));

/** The parts of the answer that may be given are always used, since few mixes are proper without them. */
export function withVariants(choice: Choice, wanted: string | readonly string[] = []): Choice {
  const asked = [wanted].flat().flatMap((names) => names.split(","));
  if (asked.length === 0) return choice;
  const { title, presets, layers, options } = genreOf(choice);
  const clues = layers.filter(({ role }) => role === "clue");
  const switches = Object.keys(options).filter((name) => typeof options[name] === "boolean");
  // A preset's name may end in the genre's own last word, as "kropki sudoku" does.
  const ending = `-${genreName(title).split("-").at(-1)}`;
  const known = new Map<string, Variant>([
    ...switches.map((name): [string, Variant] => [hyphenated(name), { layers: [], options: { [name]: true } }]),
    ...clues.map(({ name }): [string, Variant] => [hyphenated(name), { layers: [name], options: {} }]),
    ...presets.map((preset): [string, Variant] => [preset.name.replace(new RegExp(`${ending}$`), ""), preset]),
  ]);
  const names = [...known.keys()].sort();
  const variants = asked.map((name) => {
    const found = known.get(names.find((one) => nameKey(one) === nameKey(name)) ?? "");
    if (found) return found;
    const fix = didYouMean(name.trim(), names) ?? `use ${listed(names, "or")}`;
    throw new PuzzleError(`${title} has no variant "${name.trim()}"`, { fix });
  });
  const givens = clues.filter(({ gives }) => gives !== undefined).map(({ name }) => name);
  return {
    ...choice,
    layers: [...new Set([choice.layers, givens, ...variants.map((variant) => variant.layers)].flat())],
    options: Object.assign({}, choice.options, ...variants.map((variant) => variant.options)),
  };
}
