// Grids that come inside something else: a link, a terminal's screen, or a list of givens.

const LINK = /\S*(?::\/\/|www\.|\w=)\S{30,}/;
const VARIANT =
  /killer|jigsaw|sudoku[-_]?x\b|\bx[-_]?sudoku|diagonal|windoku|hyper|thermo|arrow|cages?=|knight|variant|shape=|colou?r-?sudoku|samurai|kenken|str8ts/i;

/** The cells in a link or a `name=value`, and the variant that it names, whose rules the cells do not carry. */
export function gridInLink(text: string): { cells: string; variant?: string } | undefined {
  const link = /[=/]/.test(text)
    ? text.split(/[\s,;]+/).find((word) => word.length < 4000 && LINK.test(word))
    : undefined;
  if (link === undefined || /[\d.]{36}/.test(text.replace(link, ""))) return undefined;
  const fields = link
    .replace(/%([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/%0[ad]|[ +]|\.(html?|php|png|svg|txt)\b/gi, "")
    .split(/[/?&=#:()<>"'[\]]/);
  const grids = fields.filter((field) => /^[\d._*x-]{36,}$/i.test(field) || /^(?=.*[.0]{2})[\w.]{140,}$/.test(field));
  // A link may carry the solution too.
  const found = grids.find((field) => /[^1-9]/.test(field)) ?? grids[0];
  // The last dot may be the end of a sentence.
  const cells = found?.length === 82 ? found.replace(/\.$/, "") : found;
  return cells === undefined ? undefined : { cells, variant: VARIANT.exec(link)?.[0].replace("=", "") };
}

const UPRIGHT = "[|¦│┃║]";
const CELLS = "[\\d._*?·\\s-]";
const FRAMED = new RegExp(`^([^|¦│┃║]*)(${UPRIGHT}(?:[^|¦│┃║]{2,}${UPRIGHT}){2,})([^|¦│┃║]*)$`);
const LABEL = new RegExp(`^ *(?:[a-z]|r?\\d) *(?=${UPRIGHT}(?: ?${CELLS}){3})`, "i");
const BORDER_AND_TEXT = /^ *(?:[+*.:'\u2500-\u257f-][-=+*.:'\u2500-\u257f]{8,})(?= +[^-=+|\s\u2500-\u257f])/;
const ROW_AND_TEXT = /^ *[\d._*|-](?: {0,3}[\d._*|-]){3,}(?=(?: {2,}|\t).*(?:[a-z]{3}|\d:\d\d))/i;

/** A row or a border without the labels, menus and scores beside it. Undefined if the line has none of these. */
export function besideText(line: string): string | undefined {
  const [, left, frame, right] = FRAMED.exec(line) ?? [];
  if (frame === undefined) {
    const row = (BORDER_AND_TEXT.exec(line) ?? ROW_AND_TEXT.exec(line))?.[0];
    const label = LABEL.exec(row ?? line)?.[0];
    return label ? (row ?? line).slice(label.length) : row;
  }
  const isAside = (text: string) => /^\s*(\w|r\d)?\s*$/i.test(text) || /[a-z]{3}|[A-Z][a-z]|\d[:/]\d/.test(text);
  if ((left + right).trim() === "" || !isAside(left)) return undefined;
  // Without an upright to close it, the last box is what stands on the right.
  if (!isAside(right) && !/^ {3}/.test(right)) return left.trim() === "" ? undefined : frame + right;
  return ROW_AND_TEXT.test(right) || /^ ?[\d.] ?[\d.] ?[\d.] {2}/.test(right) ? ROW_AND_TEXT.exec(line)?.[0] : frame;
}

/** `129`, `(1, 2, 9)` or `r1c2=9`. */
const TRIPLE =
  /\b[1-9]{3}\b|[([] *[1-9][ ,]+[1-9][ ,]+[1-9] *[)\]]|\br[1-9]c[1-9] *[=:] *[1-9]\b|^ *[1-9][ ,]+[1-9][ ,]+[1-9] *$/gi;
const FEWEST_GIVENS = 17;

function triplesOn(line: string): string[] | undefined {
  if (!/^[\d ,;:=()[\]rc]+$/i.test(line) || /\w/.test(line.replace(TRIPLE, ""))) return undefined;
  return line.match(TRIPLE)?.map((triple) => triple.replace(/\D/g, ""));
}

/** A 9x9 grid whose givens are listed as row, column and digit, from the line `first` on. */
export function listedGivens(
  lineAt: (index: number) => string,
  first: number,
): { cells: string; last: number; fault?: string } | undefined {
  const triples = triplesOn(lineAt(first));
  // Rows of a full grid are written in threes too.
  if (!triples || /^ *\d{3}([ ,]+\d{3}){1,2}[ ,]*$/.test(lineAt(first))) return undefined;
  let last = first;
  const isWhole = triples.length >= FEWEST_GIVENS && (triplesOn(lineAt(first + 1))?.length ?? 81) >= FEWEST_GIVENS;
  while (!isWhole && triples.length <= 81) {
    const more = triplesOn(lineAt(last + 1));
    if (!more) break;
    triples.push(...more);
    last++;
  }
  if (triples.length < FEWEST_GIVENS) return undefined;
  if (isFullGrid(triples)) return { cells: triples.join(""), last };
  const cells = Array(81).fill(".");
  for (const [row, column, digit] of triples) {
    const cell = (Number(row) - 1) * 9 + Number(column) - 1;
    if (cells[cell] !== "." && cells[cell] !== digit) {
      return { cells: cells.join(""), last, fault: `this list of givens has two digits for r${row}c${column}` };
    }
    cells[cell] = digit;
  }
  return { cells: cells.join(""), last };
}

/** Allows for a slip or two. */
function isFullGrid(triples: readonly string[]): boolean {
  const rows = triples.join("").match(/.{9}/g) ?? [];
  return triples.length === 27 && rows.filter((row) => new Set(row).size === 9).length > 4;
}
