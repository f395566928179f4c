// Finding links and game IDs in a line of text. What they hold is for the kits to read.

import { type Problem, PuzzleError } from "../base/errors.ts";
import type { Line } from "../base/intake.ts";

export interface Link {
  site: keyof typeof SITES | "sudokuJson";
  /** The site's name for the genre, in lower case. Empty if the link gives none. */
  game: string;
  /** What follows that name, or else the host. */
  body: string;
  text: string;
  /** What else its file holds, which no puzzle keeps. */
  unread?: string[];
  /** Where the body starts. */
  place: Pick<Problem, "file" | "line" | "excerpt"> & { column: number };
}

const TATHAM_GAMES =
  `blackbox bridges cube dominosa fifteen filling flip flood galaxies guess inertia keen lightup loopy
  magnets map mines mosaic net netslide palisade pattern pearl pegs range rect samegame signpost singles sixteen slant
  solo tents towers tracks twiddle undead unequal unruly untangle`.split(/\s+/);

const START = String.raw`(?<![\w.-])(?:https?://)?(?:www\.)?`;
// Each stops where a sentence, a table or Markdown would go on.
const PUZZLINK_TEXT = String.raw`[^\s"'<>()[\],;|&#\x7f-\uffff]*`;
const TEXT = String.raw`(?:(?!\]\()[^\s"<>()|\x7f-\uffff])*`;

const ISS_START = String.raw`\.{1,3}(?:~[Rr]\w[Cc]|[A-Z][A-Za-z]*~[\w~-]|(?:[A-Z][a-z]+[A-Z][A-Za-z]+|Windoku|Doppelganger|Or|And)(?:\.|\s*$))`;

const site = (pattern: string) => new RegExp(pattern, "gid");

/** In order of precedence. */
const SITES = {
  puzzlink: site(
    String.raw`${START}(?:puzz\.link|pzv\.jp|(?:pzplus|pzprxs)[\w.-]*)/[\w./]*\?(?:\w+=\w+&)*` +
      `(?<game>[a-z0-9-]*)(?:_edit|_play)?(?<body>${PUZZLINK_TEXT})(?:[&#]${TEXT})?`,
  ),
  tatham: site(
    String.raw`(?:${START}[\w.]+/(?:~|%7E)sgtatham/puzzles/\w+/(?=\w+\.html)|(?<![\w/.-])(?=\w+:[a-z]?\d[\w.,]*[:#]))` +
      String.raw`(?<game>${TATHAM_GAMES.join("|")})(?:\.html#?|:)(?<body>${TEXT})`,
  ),
  variantSudoku: site(
    String.raw`(?:${START}(?:\w+\.)?(?:sudokupad\.(?:app|svencodes\.com)|f-puzzles\.com|crackingthecryptic\.com)/` +
      String.raw`|^ *(?=(?:fpuzzles|fpuz|scl|ctc)?N4[\w+/]{30}))(?<body>${TEXT})`,
  ),
  // Its names have capitals, which tell it from a row of a grid.
  iss: new RegExp(
    String.raw`(?:${START}sigh\.github\.io/[\w-]+/[\w.]*\?(?:\w+=\w*&)*q=|^ *(?=${ISS_START}))(?<body>[^&#]*[^&#\s])`,
    "gd",
  ),
  killer: /^ *(?<body>\d+x\d+:\w*:k:\S*|(?=(?:[^\s<>^`]*[<>^`]){4})(?=\S*\w)[\w<>^`',.]{60,100}) *$/dg,
  other: site(`https?://(?<body>${TEXT})`),
};

const BARE_ID = /^ *(?<body>\d+(?:x\d+)?(?:[a-z][\w.]*)?[:#]\S+) *$/dgi;

/** A link that was passed on through another site has its punctuation escaped. In puzz.link's, % is also a symbol. */
function unescaped(body: string, from: Link["site"]): string {
  const escapes = from === "tatham" ? /%[2-7][0-9a-f]/gi : from === "puzzlink" ? /%(2[BF]|3[AD])/g : undefined;
  return escapes ? body.replace(escapes, decodeURIComponent) : body;
}

/** The links in a line, in order. A game ID without its game's name counts only if `bare`. */
export function linksIn({ text, number }: Line, file: string | undefined, bare: boolean): Link[] {
  // A row of digits is the commonest line, and compiling the patterns takes longer than solving a Sudoku.
  if (!/[a-z:#<>^`]/i.test(text)) return [];
  const patterns = Object.entries(SITES) as [Link["site"], RegExp][];
  if (bare) patterns.push(["tatham", BARE_ID]);
  const links: Link[] = [];
  let rest = text;
  for (const [from, pattern] of patterns) {
    for (const { 0: whole, groups = {}, indices } of rest.matchAll(pattern)) {
      // Markdown may spell a link twice.
      if (links.length > 0 && text.includes(`[${whole}](`) && links.at(-1)?.text === whole) continue;
      const place = { file, line: number, excerpt: text, column: (indices?.groups?.body?.[0] ?? 0) + 1 };
      const game = groups.game?.toLowerCase() ?? "";
      links.push({ site: from, game, body: unescaped(groups.body, from), text: whole, place });
    }
    rest = rest.replace(pattern, (whole) => " ".repeat(whole.length));
  }
  return links.sort((a, b) => a.place.column - b.place.column);
}

/** An error that points at a character of the link's body or, without one, at the whole link. */
export function linkError(link: Link, message: string, { at, fix }: { at?: number; fix?: string } = {}): PuzzleError {
  const { place, text } = link;
  if (at !== undefined) return new PuzzleError(message, { ...place, column: place.column + at, fix });
  const column = (place.excerpt?.lastIndexOf(text, place.column - 1) ?? 0) + 1;
  return new PuzzleError(message, { ...place, column, length: text.length, fix });
}

export const shortLink = (link: Link, fix: string): PuzzleError =>
  linkError(link, "this is a short link, which only its server can expand, and nothing is ever fetched", { fix });
