export type Format = "non" | "xml" | "g" | "json" | "pbm" | "tournament" | "counted";

const SIGNS: readonly [Format, RegExp][] = [
  ["xml", /<puzzleset[\s>]|<clues\s+type=.(rows|columns)/i],
  ["json", /["“](rowNumbers|columnNumbers)["”]\s*:/],
  ["json", /^\s*\{(?=[\s\S]*"row(?:s|_?clues)"\s*:\s*\[\s*\[)[\s\S]*"col(?:umn)?(?:s|_?clues)"\s*:\s*\[\s*\[/i],
  ["non", /^[^\S\n]*(width|height):?[^\S\n]+\d+\s*$/im],
  ["non", /^[^\S\n]*(?:rows|col(?:umn)?s):?[^\S\n]+\d+\s*\n(?:[\s\S]*\n)?\s*(?:rows|col(?:umn)?s)\b.*\n\s*\d/im],
  ["pbm", /^[^\S\n]*P[14]\s+(#.*\n\s*)*\d+\s+\d/im],
  ["tournament", /^[^\S\n]*\$\d+\s*$/m],
  ["g", /^[^\S\n]*:.*\n(\s*\d[\w \t]*\n)+\s*:/m],
];

/** The format that the text plainly shows, if any. Files of bare numbers show none. */
export function formatShown(text: string): Format | undefined {
  const start = text.slice(0, 1 << 14);
  return SIGNS.find(([, sign]) => sign.test(start))?.[0];
}

/** The lines that part the puzzles of a .nonpack or a tournament batch. */
export const BETWEEN_PUZZLES = { non: /^[^\S\n]*={4,}[^\S\n]*\n/gm, tournament: /^(?=[^\S\n]*\$\d+\s*$)/gm } as const;

/** Whether lines of bare numbers are a size followed by that many clues. */
export function fitOfNumbers(text: string): "likely" | "possible" | "no" {
  const all = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !/^# /.test(line));
  const lines = all.slice(all.findIndex((line) => /^\d[\d\s]*$/.test(line))).filter((line) => line !== "#");
  const clues = lines.filter(Boolean).map((line) => line.split(/[\s,]+/));
  const numeric = clues.filter((clue) => clue.every((word) => /^\d{1,3}$/.test(word)));
  const size = clues[0]?.length === 1 ? clues.slice(0, 2).flat() : clues[0];
  if (
    clues.length < 3 ||
    numeric.length < 0.9 * clues.length ||
    size.length !== 2 ||
    size.some((side) => !(Number(side) > 0))
  )
    return "no";
  const wanted = Number(size[0]) + Number(size[1]);
  return clues.length <= wanted + 2 && lines.length > wanted ? "likely" : "possible";
}
