// What New offers for a genre.
import { capitalised } from "../../src/base/english.ts";
import type { Genre, Preset } from "../../src/board/genre.ts";
import type { Size } from "../../src/board/place.ts";
import type { BoardPuzzle } from "../../src/board/puzzle.ts";
import { parseSize, scaledTo } from "../../src/board/size.ts";
import { verbs } from "../engine/client.ts";
import type { NewPuzzles } from "../toolbar/new.tsx";
import type { Draft } from "../work/work.ts";
import { draftOf } from "./design.ts";

/** Against the genre's usual size. */
const SCALES = [0.7, 1, 1.3, 1.6];

const spelt = ({ width, height }: Size) => `${width}x${height}`;

function blankDesign(genre: Genre, rules: string | undefined, size: Size): Draft {
  const puzzle = { genre: genre.name, rules, width: size.width, height: size.height, options: {}, clues: {} };
  return { ...draftOf({ genre, puzzle }, `My ${genre.title}`), isDesign: true, state: { version: 1, isSetting: true } };
}

type Like = Size & Partial<BoardPuzzle>;

function isOfPreset({ options = {}, clues = {} }: Like, preset: Preset, { layers }: Genre): boolean {
  // Givens come with every variety, and may be none.
  const signs = [
    ...Object.entries(preset.options).map(([name, value]) => options[name] === value),
    ...preset.layers
      .filter((name) => !layers.some((layer) => layer.name === name && layer.gives))
      .map((name) => clues[name]?.length > 0),
  ];
  return signs.length > 0 && signs.every(Boolean);
}

/** `rules` is a user's own file, and `like` the puzzle that is open. */
export function newPuzzles(genre: Genre, rules?: string, like: Like = genre.size): NewPuzzles {
  // A preset is asked for by its name, which leads only to built-in rules.
  const presets = rules === undefined ? genre.presets : [];
  const longer = Math.max(genre.size.width, genre.size.height);
  // Many genres need an even side, and their usual size shows it.
  const step = longer % 2 === 0 ? 2 : 1;
  const scaled = SCALES.map((scale) => scaledTo(step * Math.round((longer * scale) / step), genre.size));
  const sizes = [
    ...new Set(
      [...scaled, like, ...presets.flatMap(({ size }) => size ?? [])]
        .sort((a, b) => a.width * a.height - b.width * b.height)
        .map(spelt),
    ),
  ];
  return {
    sizes: sizes.map((size) => [size, size.replace("x", "×")] as const),
    size: spelt(genre.size),
    varieties: [
      { name: genre.name, label: "Usual" },
      ...presets.map(({ name, size }) => ({ name, label: capitalised(name), size: size && spelt(size) })),
    ],
    variety: presets.find((preset) => isOfPreset(like, preset, genre))?.name,
    otherStarts: [
      { label: "Set my own", draft: (size) => blankDesign(genre, rules, parseSize(size ?? "") ?? genre.size) },
    ],
    async make({ variety = genre.name, ...order }, controls) {
      const made = await verbs.generate("pencil", { genre: rules ?? variety, ...order, ...controls });
      const title = `${capitalised(made.level ?? order.difficulty)} ${genre.title}${variety === genre.name ? "" : `: ${capitalised(variety)}`}`;
      return made.puzzle === undefined ? undefined : { kind: "pencil", text: made.puzzle, title };
    },
  };
}
