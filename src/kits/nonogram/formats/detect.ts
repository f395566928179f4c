export type Format = "non" | "xml" | "g" | "json" | "pbm" | "tournament" | "counted";

const SIGNS: readonly [Format, RegExp][] = [
  ["xml", /<puzzleset[\s>]|<clues\s+type=.(rows|columns)/i],
  ["json", /["“](rowNumbers|columnNumbers)["”]\s*:/],
  ["non", /^[^\S\n]*(width|height):?[^\S\n]+\d+\s*$/im],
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
