import type { Crossword, Square } from "../crossword.ts";

/** Letters that no decomposition takes apart, and the final forms that a grid does not use. */
const SPELLED_OUT: Record<string, string> = {
  Æ: "AE",
  Œ: "OE",
  ẞ: "SS",
  Ø: "O",
  Ł: "L",
  Đ: "D",
  Ð: "D",
  Ħ: "H",
  Þ: "TH",
  Ё: "Е",
  ך: "כ",
  ם: "מ",
  ן: "נ",
  ף: "פ",
  ץ: "צ",
};

/** In these scripts a mark is an accent. Elsewhere, as in Й or が, it makes another letter. */
const ACCENTED = /[\p{Script=Latin}\p{Script=Greek}]/u;
const DROPPED = /[\p{P}\p{Z}\p{Cf}\t`´+ʼʻ\u0640]|[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/u;

/**
 * What one character becomes in a grid: capitals, or nothing for spaces and punctuation. Undefined if it has no place
 * in a word, as a digit or an emoji has not. The capitals in `kept` keep their accents.
 */
export function foldCharacter(character: string, kept = ""): string | undefined {
  if (DROPPED.test(character)) return "";
  if (character.length > 1 || !/[\p{L}\p{M}]/u.test(character)) return undefined;
  const capital = character.toUpperCase();
  if (capital.length === 1 && kept.includes(capital)) return capital;
  const bare = ACCENTED.test(capital) ? capital.normalize("NFKD").replace(/\P{L}/gu, "").toUpperCase() : capital;
  return Array.from(bare, (letter) => SPELLED_OUT[letter] ?? letter).join("");
}

/** A word or phrase as a grid holds it. Undefined if it cannot. */
export function foldWord(word: string, kept = ""): string | undefined {
  const letters = Array.from(word.normalize("NFC"), (character) => foldCharacter(character, kept));
  return letters.includes(undefined) ? undefined : letters.join("");
}

/** What was typed in one square. Digits and signs stay, since a typed entry need not be a word. */
export function foldSquare(typed: string, kept = ""): string {
  return Array.from(typed.normalize("NFC"), (character) => {
    const folded = foldCharacter(character, kept);
    return folded?.length === 1 ? folded : folded ? [...character.toUpperCase()][0] : character;
  }).join("");
}

/** What was typed in one square, with its accents. A letter whose capital is several, as ß is, stays as it is. */
export function inCapitals(typed: string): string {
  return typed
    .normalize("NFC")
    .replace(/\p{Ll}/gu, (letter) => (letter.toUpperCase()[1] ? letter : letter.toUpperCase()));
}

/** The crossword as the word list sees it. `asSpelt` undoes this. */
export function folded(crossword: Crossword, kept: string): Crossword {
  const squares = crossword.squares.map((square): Square => {
    const { text, saved } = square;
    const plain = { text: foldSquare(text, kept), ...(saved && { saved: foldSquare(saved, kept) }) };
    return plain.text === text && plain.saved === saved ? square : { ...square, ...plain, spelt: { text, saved } };
  });
  return { ...crossword, squares };
}

/** With the spelling that its file had, in each square that has not been changed since. */
export function asSpelt(crossword: Crossword): Crossword {
  const restored = (now = "", before = "") => (foldSquare(now) === foldSquare(before) ? before : now);
  const squares = crossword.squares.map(({ spelt, ...square }) =>
    spelt ? { ...square, text: restored(square.text, spelt.text), saved: restored(square.saved, spelt.saved) } : square,
  );
  return { ...crossword, squares };
}
