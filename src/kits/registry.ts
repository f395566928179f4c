import { PuzzleError } from "../base/errors.ts";
import { extensionOf, isBinary, type Source } from "../base/intake.ts";
import { crosswordCard } from "./crossword/card.ts";
import type { KitCard } from "./kit.ts";
import { cutLinksAt, holdsLinks, linkLines } from "./link-lines.ts";
import { lockCard } from "./lock/card.ts";
import { logicCard } from "./logic/card.ts";
import { nonogramCard } from "./nonogram/card.ts";
import { flagOf, type ValuesOf } from "./option.ts";
import { type CommonOptions, particularIn, refuseUnused, SHARED_OPTIONS } from "./options.ts";
import { pencilCard } from "./pencil/card.ts";
import { programCard } from "./program/card.ts";
import { cutResultsAt, holdsResults } from "./result-lines.ts";
import { sudokuCard } from "./sudoku/card.ts";

const KITS = [programCard, sudokuCard, nonogramCard, crosswordCard, lockCard, logicCard, pencilCard];

export type Kind = (typeof KITS)[number]["kind"];
export const CARDS: readonly KitCard<Kind>[] = KITS;
export const KINDS: readonly Kind[] = CARDS.map((card) => card.kind);

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The options that belong to one kit or another, as the library takes them. */
export type KitOptions = ValuesOf<AllOf<(typeof KITS)[number]["options"]>>;

/** Enough to tell any kind by, and little enough that a long batch costs nothing to recognise. */
const RECOGNISED_CHARACTERS = 1 << 16;

const FITS = ["declared", "certain", "likely", "possible"] as const;

const kindsOf = (cards: readonly KitCard[], joint: string) => cards.map((card) => card.kind).join(joint);

export function cardOf(kind: string): KitCard<Kind> {
  const card = CARDS.find((candidate) => candidate.kind === kind);
  if (card) return card;
  throw new PuzzleError(`"${kind}" is not a kind of puzzle`, { fix: `use one of ${KINDS.join(", ")}` });
}

/**
 * The kind of a file: from `--kind`, an option of one kind only, the extension or the content, in that order. An
 * option that this kind does not use is an error.
 */
export function identify(source: Source, options: CommonOptions): KitCard<Kind> {
  if (holdsResults(source)) {
    // Each line names its own kind, and has the options checked against it.
    const first = options.kind ?? /"kind"\s*:\s*"(\w+)"/.exec(source.text)?.[1];
    return { ...(CARDS.find(({ kind }) => kind === first) ?? CARDS[0]), cutAt: cutResultsAt };
  }
  const isLinks = holdsLinks(source, options);
  const card =
    (options.kind === undefined ? cardChosenBy(options) : cardOf(options.kind)) ??
    (isLinks ? cardOfFirstLink(source, options) : cardByExtension(source)) ??
    bestFit(source, CARDS);
  refuseUnused(options, card.options, `${card.kind} puzzles`);
  return isLinks ? { ...card, cutAt: cutLinksAt } : card;
}

/** A damaged link goes to the last kind that reads any, which reads the most. */
function cardOfFirstLink(source: Source, options: CommonOptions): KitCard<Kind> {
  const [link] = linkLines({ ...source, text: source.text.slice(0, RECOGNISED_CHARACTERS) }, options);
  const readers = CARDS.filter(({ takesLink }) => takesLink);
  const own = link && !(link instanceof PuzzleError) && readers.find((card) => card.takesLink?.(link));
  return own || readers[readers.length - 1];
}

/** Kinds that share an extension leave it to the first, unless the file declares itself another's. */
function cardByExtension(source: Source): KitCard<Kind> | undefined {
  const [first, ...others] = CARDS.filter(({ extensions }) => extensions.includes(extensionOf(source.name)));
  return others.find((card) => card.recognise(source) === "declared") ?? first;
}

function cardChosenBy(options: CommonOptions): KitCard<Kind> | undefined {
  const takers = (name: string) => CARDS.filter((card) => name in card.options);
  const own = particularIn(options).filter((name) => !(name in SHARED_OPTIONS) && takers(name).length === 1);
  const [card, rival] = new Set(own.flatMap(takers));
  if (rival) throw new PuzzleError(`${own.map(flagOf).join(" and ")} belong to different kinds of puzzle`);
  return card;
}

function bestFit(source: Source, cards: readonly KitCard<Kind>[]): KitCard<Kind> {
  const { name: file, text } = source;
  const cut = text.length > RECOGNISED_CHARACTERS ? text.lastIndexOf("\n", RECOGNISED_CHARACTERS) + 1 : 0;
  // A title in quotes may say anything.
  const start = { ...source, text: (cut > 0 ? text.slice(0, cut) : text).replace(/^ *title *: *".*" *$/im, "") };
  const fits = cards.map((card) => card.recognise(start));
  // The binary formats that we read declare themselves. Any other fit would be chance.
  if (!fits.includes("certain") && isBinary(source)) {
    throw new PuzzleError("this is binary data, and not in any format of puzzle", {
      file,
      line: source.firstLine,
      fix: "unpack it if it is compressed; a picture becomes a puzzle with `cluewright generate nonogram --from FILE`",
    });
  }
  const best = FITS.find((fit) => fits.includes(fit));
  const fitting = cards.filter((_, index) => fits[index] === best);
  if (best !== "declared" && best !== "certain" && fitting.length < 2) {
    for (const card of cards) {
      const objection = !fitting.includes(card) && card.objection?.(source, fitting[0]?.kind);
      if (objection) throw objection;
    }
  }
  if (fitting.length === 1) return fitting[0];
  if (fitting.length > 1) {
    throw new PuzzleError(`this could be read as ${kindsOf(fitting, " or as ")}`, {
      file,
      fix: `say which with --kind ${kindsOf(fitting, " or --kind ")}`,
    });
  }
  const content = text.search(/\S/);
  if (content < 0) throw new PuzzleError("there is no puzzle here: the input is empty", { file, line: 1 });
  throw new PuzzleError("this does not look like any kind of puzzle", {
    file,
    line: source.firstLine + text.slice(0, content).split("\n").length - 1,
    fix: `name the kind with --kind (${kindsOf(cards, ", ")}); \`cluewright example KIND\` shows each one`,
  });
}
