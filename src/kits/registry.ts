import { PuzzleError } from "../base/errors.ts";
import { extensionOf, isBinary, type Source } from "../base/intake.ts";
import { type CrosswordOptions, crosswordCard } from "./crossword/card.ts";
import type { KitCard } from "./kit.ts";
import { type LockOptions, lockCard } from "./lock/card.ts";
import { logicCard } from "./logic/card.ts";
import { type NonogramOptions, nonogramCard } from "./nonogram/card.ts";
import type { CommonOptions } from "./options.ts";
import { type ProgramOptions, programCard } from "./program/card.ts";
import { type SudokuOptions, sudokuCard } from "./sudoku/card.ts";

/** Every kit, in the order of `KINDS`. */
export const CARDS: readonly KitCard[] = [programCard, sudokuCard, nonogramCard, crosswordCard, lockCard, logicCard];

/** The options that belong to one kit or another, as the library takes them. */
export type KitOptions = ProgramOptions & SudokuOptions & NonogramOptions & CrosswordOptions & LockOptions;

/** Enough to tell any kind by, and little enough that a long batch costs nothing to recognise. */
const RECOGNISED_CHARACTERS = 1 << 16;

const FITS = ["certain", "likely", "possible"] as const;

const kindsOf = (cards: readonly KitCard[], joint: string) => cards.map((card) => card.kind).join(joint);

export function cardOf(kind: string, cards = CARDS): KitCard {
  const card = cards.find((candidate) => candidate.kind === kind);
  if (card) return card;
  throw new PuzzleError(`"${kind}" is not a kind of puzzle`, { fix: `use one of ${kindsOf(cards, ", ")}` });
}

/** The kind of a file: from `--kind`, an option of one kind only, the extension or the content, in that order. */
export function identify(source: Source, options: CommonOptions, cards = CARDS): KitCard {
  if (options.kind !== undefined) return cardOf(options.kind, cards);
  const candidates = cardsTaking(options, cards);
  if (candidates.length === 1) return candidates[0];
  const extension = extensionOf(source.name);
  return candidates.find((card) => card.extensions.includes(extension)) ?? bestFit(source, candidates);
}

function cardsTaking(options: CommonOptions, cards: readonly KitCard[]): readonly KitCard[] {
  const takes = (card: KitCard, name: string) => card.options.some((option) => option.name === name);
  const own = Object.entries(options)
    .filter(([name, value]) => value !== undefined && cards.some((card) => takes(card, name)))
    .map(([name]) => name);
  const taking = cards.filter((card) => own.every((name) => takes(card, name)));
  if (taking.length > 0) return taking;
  const flags = own.map((name) => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`);
  throw new PuzzleError(`${flags.join(" and ")} belong to different kinds of puzzle`);
}

function bestFit(source: Source, cards: readonly KitCard[]): KitCard {
  const { name: file, text } = source;
  const cut = text.length > RECOGNISED_CHARACTERS ? text.lastIndexOf("\n", RECOGNISED_CHARACTERS) + 1 : 0;
  const start = cut > 0 ? { ...source, text: text.slice(0, cut) } : source;
  const fits = cards.map((card) => card.recognise(start));
  // The binary formats that we read declare themselves. Any other fit would be chance.
  if (!fits.includes("certain") && isBinary(source)) {
    throw new PuzzleError("this is binary data, and not in any format of puzzle", {
      file,
      line: source.firstLine,
      fix: "unpack it if it is compressed; a picture becomes a puzzle with `cluewright generate nonogram --from FILE`",
    });
  }
  for (const fit of FITS) {
    const fitting = cards.filter((_, index) => fits[index] === fit);
    if (fitting.length === 1) return fitting[0];
    if (fitting.length > 1) {
      throw new PuzzleError(`this could be read as ${kindsOf(fitting, " or as ")}`, {
        file,
        fix: `say which with --kind ${kindsOf(fitting, " or --kind ")}`,
      });
    }
  }
  const content = text.search(/\S/);
  if (content < 0) throw new PuzzleError("there is no puzzle here: the input is empty", { file, line: 1 });
  throw new PuzzleError("this does not look like any kind of puzzle", {
    file,
    line: source.firstLine + text.slice(0, content).split("\n").length - 1,
    fix: `name the kind with --kind (${kindsOf(cards, ", ")}); \`cluewright example KIND\` shows each one`,
  });
}
