import { errorAt, type Line, type Source } from "../../base/intake.ts";

// Clues as a table, whose heading says what each column counts.

type Column = "placed" | "misplaced" | "correct" | "absent";

const SPOT = "(?:place|position|spot)s?";
const RIGHT = "(?:right|correct)";
const NAMES: [Column, string][] = [
  [
    "misplaced",
    `(?:${RIGHT} (?:but )?)?(?:in )?(?:the )?wrong ${SPOT}|(?:${RIGHT} but )?(?:mis ?|wrongly |badly )placed|cows?|whites?|partial|near|elsewhere`,
  ],
  [
    "placed",
    `(?:${RIGHT} and )?(?:(?:in )?(?:the )?${RIGHT} ${SPOT}|(?:well |correctly )?placed|in ${SPOT})|bulls?|blacks?|exact`,
  ],
  ["absent", "absent|not in (?:the )?code|wrong|incorrect|miss(?:es|ing)?"],
  ["correct", `${RIGHT}|total|present|in (?:the )?code`],
];
const GUESS = /^((?:no|turn|round) )?(?:guess(?:es)?|code|try|attempt|combination|number)\b/;

/** The columns after the guess, if the line is such a heading. */
export function headingOn(text: string): { columns: Column[]; isNumbered: boolean } | undefined {
  if (text.length > 200) return undefined;
  const fields = text
    .toLowerCase()
    .replace(/ *(?:[|;,]| {2}) */g, " | ")
    .replace(/[^a-z\d|]+/g, " ");
  let rest = fields.replace(/ (?:digits?|pegs?)\b/g, "").replace(/^[ |]+/, "");
  const guess = GUESS.exec(rest.replace(/^(no|turn|round) \|/, "$1"));
  if (!guess) return undefined;
  rest = rest.slice(rest.indexOf(" ", guess[0].length - 1));
  const columns: Column[] = [];
  while (/[^ |]/.test(rest)) {
    const found = NAMES.map(([, name]) => new RegExp(`^[ |]*(?:${name})\\b`).exec(rest)?.[0]);
    const index = found.findIndex(Boolean);
    if (index < 0 || columns.includes(NAMES[index][0])) return undefined;
    columns.push(NAMES[index][0]);
    rest = rest.slice(found[index]?.length);
  }
  return columns.length > 1 ? { columns, isNumbered: guess[1] !== undefined } : undefined;
}

/** The same lines, with a table's rows as terse clues and its heading gone. */
export function withoutTables(source: Source, lines: readonly Line[]): Line[] {
  let heading: ReturnType<typeof headingOn>;
  return lines.flatMap((line) => {
    const found = headingOn(line.text);
    heading = found ?? heading;
    if (!heading) return [line];
    if (found || /^[ |:=+-]*$/.test(line.text)) return [];
    const { columns, isNumbered } = heading;
    const fields = line.text.match(/[^ ,;:|"-]+/g) ?? [];
    const counts = fields.splice(-columns.length).map(Number);
    if (!Number.isInteger(counts.at(-1))) return [line];
    const guess = fields.slice(Number(isNumbered));
    const isWords = guess.some((field) => /[a-z]{3}/.test(field)) && guess.length > 1;
    const length = isWords ? guess.length : [...guess.join("")].length;
    const score = scoreOf(Object.fromEntries(columns.map((column, at) => [column, counts[at]])), length);
    if (typeof score === "string")
      throw errorAt(source, line, score, { fix: "head the columns: guess, placed, misplaced" });
    return [{ ...line, text: `${guess.join(isWords ? " " : "")}: ${score.join(" ")}` }];
  });
}

/** Placed and misplaced, or why the counts do not give them. */
function scoreOf(counts: Partial<Record<Column, number>>, length: number): [number, number] | string {
  const { placed, misplaced, correct, absent } = counts;
  const present = absent === undefined ? undefined : length - absent;
  if (placed === undefined && correct !== undefined && misplaced !== undefined) {
    if (present === undefined) return '"correct" could count the misplaced symbols, or leave them out';
    // The absent ones show which it does.
    if (correct + misplaced === present) return [correct, misplaced];
  }
  const total = correct ?? present ?? Number(placed) + Number(misplaced);
  if (placed === undefined && misplaced === undefined) return "this table does not say how many symbols are in place";
  const score: [number, number] = [placed ?? total - Number(misplaced), misplaced ?? total - Number(placed)];
  const agrees = score[0] + score[1] === total && (present ?? total) === total && total <= length;
  return agrees && Math.min(...score) >= 0 ? score : `these counts do not add up for a guess of ${length} places`;
}
