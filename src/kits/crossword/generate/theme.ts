import type { Random } from "../../../base/random.ts";
import type { Pattern, Plan } from "./pattern.ts";

/** Words of equal length go in twos, so that each can face the other. */
function inPairs(words: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const word of words) {
    const single = groups.find((group) => group.length === 1 && group[0].length === word.length);
    if (single) single.push(word);
    else groups.push([word]);
  }
  return groups;
}

/**
 * Lays theme entries across, spread down the frame, and fixes their squares and the blocks at their ends. Returns each
 * square's letter, or undefined if this attempt does not fit.
 */
export function placeTheme(words: readonly string[], plan: Plan, pattern: Pattern, random: Random) {
  const { width, height, style, partner } = plan;
  const letters = new Map<number, string>();
  const halfTurn = partner(0) === width * height - 1;
  const groups = random.shuffle(halfTurn ? inPairs(words) : words.map((word) => [word]));
  const step = style === "british" ? 2 : 1;
  const canCentre = (word: string) => (width - word.length) % 2 === 0;
  const middle = (height - 1) / 2;
  const central = groups.find(([word, other]) => halfTurn && !other && canCentre(word) && middle % step === 0);
  const spread = groups.filter((group) => group !== central);
  const span = halfTurn ? height / 2 - (central ? 1 : 0) : height;
  const lay = (word: string, first: number) => {
    const squares = word.split("").map((_, at) => first + at);
    const ends = [first % width > 0 ? first - 1 : -1, (first % width) + word.length < width ? first + word.length : -1];
    if (squares.some((square) => letters.has(square))) return false;
    for (const [at, square] of squares.entries()) letters.set(square, word[at]);
    return squares.every((at) => pattern.fix(at, false)) && ends.every((at) => at < 0 || pattern.fix(at, true));
  };
  if (central && !lay(central[0], middle * width + (width - central[0].length) / 2)) return undefined;
  const placed = spread.every(([word, other], index) => {
    const row = Math.floor((((index + 0.25 + random.fraction() / 2) / spread.length) * span) / step) * step;
    const slack = width - word.length;
    const mirrored = partner(0) === width - 1;
    const column = mirrored && canCentre(word) ? slack / 2 : random.pick([0, 0, slack, random.below(slack + 1)]);
    const first = row * width + column;
    return lay(word, first) && (other === undefined || lay(other, partner(first + word.length - 1)));
  });
  return placed ? letters : undefined;
}
