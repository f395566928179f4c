// What New offers for a genre.
import { capitalised } from "../../src/base/english.ts";
import type { Genre } from "../../src/board/genre.ts";
import type { Size } from "../../src/board/place.ts";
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

/** `rules` is a user's own file, and `like` the size of the puzzle that is open. */
export function newPuzzles(genre: Genre, rules?: string, like = genre.size): NewPuzzles {
  const longer = Math.max(genre.size.width, genre.size.height);
  // Many genres need an even side, and their usual size shows it.
  const step = longer % 2 === 0 ? 2 : 1;
  const scaled = SCALES.map((scale) => scaledTo(step * Math.round((longer * scale) / step), genre.size));
  const sizes = [...new Set([...scaled, like].sort((a, b) => a.width * a.height - b.width * b.height).map(spelt))];
  return {
    sizes: sizes.map((size) => [size, size.replace("x", "×")] as const),
    size: spelt(genre.size),
    otherStarts: [
      { label: "Set my own", draft: (size) => blankDesign(genre, rules, parseSize(size ?? "") ?? genre.size) },
    ],
    async make(order, controls) {
      const made = await verbs.generate("pencil", { genre: rules ?? genre.name, ...order, ...controls });
      const title = `${capitalised(made.level ?? order.difficulty)} ${genre.title}`;
      return made.puzzle === undefined ? undefined : { kind: "pencil", text: made.puzzle, title };
    },
  };
}
