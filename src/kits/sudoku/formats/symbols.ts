import { PuzzleError } from "../../../base/errors.ts";
import { parseSize } from "../../../board/size.ts";
import { BOX_HEIGHTS, DIGITS, LETTERS, SIZES } from "../puzzle.ts";

const NAMED: Record<string, string> = {
  digits: DIGITS,
  numbers: DIGITS,
  letters: LETTERS,
  hex: `0${DIGITS}`,
  hexadecimal: `0${DIGITS}`,
};

const SYMBOLS_FIX = "use --symbols with digits, letters, hex, a range such as A-P, or every symbol in order";

/** The symbols that `--symbols` lists. Undefined if it names a set that serves for any size. */
export function listedSymbols(option: string | undefined): string | undefined {
  if (option === undefined || Object.hasOwn(NAMED, option.toLowerCase())) return undefined;
  const symbols = option
    .toUpperCase()
    .replace(/[ ,]/g, "")
    .replace(/([\dA-Z])-([\dA-Z])/g, (_, from: string, to: string) => {
      const all = `0123456789${LETTERS}Z`;
      return all.slice(all.indexOf(from), all.indexOf(to) + 1);
    });
  if (/[^\p{L}\p{N}]|[\u{10000}-\u{10ffff}]/u.test(symbols) || new Set(symbols).size !== symbols.length) {
    throw new PuzzleError(`the symbols "${option}" are not distinct letters and digits`, { fix: SYMBOLS_FIX });
  }
  if (!SIZES.includes(symbols.length)) {
    const cause = `"${option}" makes ${symbols.length} symbols, and a grid has one of ${SIZES.join(", ")}`;
    throw new PuzzleError(cause, { fix: SYMBOLS_FIX });
  }
  return symbols;
}

export function chosenSymbols(option: string, size: number): string {
  const symbols = listedSymbols(option) ?? NAMED[option.toLowerCase()].slice(0, size);
  if (symbols.length === size) return symbols;
  throw new PuzzleError(`a ${size}x${size} grid has ${size} symbols, and "${option}" makes ${symbols.length}`, {
    fix: SYMBOLS_FIX,
  });
}

/** The set that best fits the marks in a grid, which are in upper case. */
export function guessSymbols(marks: string, size: number): string {
  const count = (pattern: RegExp) => marks.match(pattern)?.length ?? 0;
  const letters = [...new Set(marks.match(/\p{L}/gu))].sort().join("");
  const digits = count(/[1-9]/g);
  const inAlphabet = count(new RegExp(`[A-${LETTERS[size - 1]}]`, "g"));
  if (digits === 0 && letters.length === size && isOwnAlphabet(letters, marks)) {
    return letters;
  }
  if (size <= 9) return (inAlphabet > digits ? LETTERS : DIGITS).slice(0, size);
  if (digits === 0 || inAlphabet > digits * 10) return LETTERS.slice(0, size);
  const zeros = count(/0/g);
  const hasLast = marks.includes(DIGITS[size - 1]);
  // Where zero is the blank, there are more of them than any symbol could have.
  const isZeroSymbol = zeros > 0 && zeros <= size && (!hasLast || /[^\dA-Z]/.test(marks));
  if (size === 16 && isZeroSymbol === hasLast && zeros <= size) {
    throw new PuzzleError("the symbols could be 0 to F, or 1 to G", {
      fix: "say which with --symbols hex or --symbols digits",
    });
  }
  return (isZeroSymbol && !hasLast ? NAMED.hex : DIGITS).slice(0, size);
}

/** As in a puzzle made from the letters of a word: no letter is so common that it must be the blank. */
function isOwnAlphabet(letters: string, marks: string): boolean {
  return [...letters].every((letter) => marks.split(letter).length <= letters.length + 1);
}

/** The rows in a box, from `--box` or else from the width between a grid's upright lines. */
export function boxHeightFor(size: number, option: string | undefined, drawnWidth?: number): number {
  const fits = (width: number) => Number.isInteger(width) && width > 1 && width < size && size % width === 0;
  if (option === undefined) {
    const usual = BOX_HEIGHTS[size];
    return drawnWidth && fits(drawnWidth) ? size / drawnWidth : usual;
  }
  const { width = 0, height = 0 } = parseSize(option) ?? {};
  if (fits(width) && width * height === size) return height;
  throw new PuzzleError(`a ${size}x${size} grid cannot have boxes of "${option}"`, {
    fix: `give a width and a height that multiply to ${size}, such as ${size / BOX_HEIGHTS[size]}x${BOX_HEIGHTS[size]}`,
  });
}

/** Whether a reader would arrive at these symbols without being told. */
export function areGuessable(text: string, symbols: string): boolean {
  try {
    return guessSymbols(text, symbols.length) === symbols;
  } catch {
    return false;
  }
}
