import { extensionOf, isBlank, type Line, type Source } from "../../../base/intake.ts";
import type { Clue, Nonogram } from "../puzzle.ts";
import { Draft } from "./draft.ts";
import type { Lists } from "./lists.ts";
import { linesOf, plainClue, sectionClues, withoutComments, wordsOf } from "./sections.ts";

// Formats that are nothing but numbers: .nin, .mk, .cwd, plain lists and tournament batches.

const isNumbers = ({ text }: Line) => /^[\s,;]*\d[\d\s,;]*$/.test(text);
const isDivider = ({ text }: Line) => text.trim() === "#";

function plainDraft(source: Source): Draft {
  const draft = new Draft(source);
  draft.addInk({ symbol: "#", rgb: "#000000" });
  return draft;
}

function takeTitle(draft: Draft, lines: readonly Line[]): void {
  const [title, more] = lines.filter((line) => !isBlank(line));
  if (title) draft.credits.title = title.text.trim();
  if (more) draft.unread.add("the text under the title");
}

export function readLists(source: Source, { titles, rows, columns }: Lists): Nonogram {
  const draft = plainDraft(source);
  withoutComments(draft);
  takeTitle(draft, titles);
  const gap = [...rows, ...columns].find(isBlank);
  if (gap) throw draft.error(gap.number, "this gap could be an empty clue, or only spacing", "write 0 or remove it");
  [draft.rows, draft.columns] = [rows, columns].map((lines) =>
    lines.map((line) => ({ clue: plainClue(draft, line), line: line.number })),
  );
  return draft.finish();
}

export function readCounted(source: Source): Nonogram {
  const draft = plainDraft(source);
  const all = linesOf(draft);
  const start = all.findIndex(isNumbers);
  if (start < 0) throw draft.error(undefined, "there is no nonogram here", "`cluewright example nonogram` shows one");
  takeTitle(draft, all.slice(0, start));

  const sizeLines =
    wordsOf(all[start]).length === 1 ? all.findIndex((line, index) => index > start && !isBlank(line)) : start;
  const size = all
    .slice(start, sizeLines + 1)
    .flatMap(wordsOf)
    .map(Number);
  const heading = all[start].number;
  if (size.length !== 2)
    throw draft.error(heading, "a nonogram of bare numbers must begin with its size, as two numbers");
  const body = all.slice(sizeLines + 1);
  const divider = body.findIndex(isDivider);
  const heightFirst = divider >= 0 || sizeLines > start || extensionOf(source.name) === "mk";
  const height = draft.checkSide(size[heightFirst ? 0 : 1], "height", heading);
  const width = draft.checkSide(size[heightFirst ? 1 : 0], "width", heading);

  const [rows, columns] =
    divider >= 0 ? [body.slice(0, divider), body.slice(divider + 1)] : divide(body, height, width, sizeLines > start);
  const parse = (line: Line) => plainClue(draft, line);
  const last = divider < 0 && rows.length === body.length;
  draft.rows = sectionClues(draft, { kind: "row", count: height, lines: rows, heading, last }, parse);
  const truncation = draft.truncation;
  draft.columns = sectionClues(
    draft,
    { kind: "column", count: width, lines: columns, heading: body.at(-1)?.number ?? heading, last: true },
    parse,
  );
  draft.truncation = truncation ?? draft.truncation;
  return draft.finish();
}

/** Parts the rows from the columns by counting. In .cwd one blank line stands between them. */
function divide(body: readonly Line[], height: number, width: number, blankBetween: boolean): [Line[], Line[]] {
  const written = body.filter((line) => !isBlank(line));
  if (written.length >= height + width) return [written.slice(0, height), written.slice(height)];
  const skipped = blankBetween && body[height] && isBlank(body[height]) ? 1 : 0;
  return [body.slice(0, height), body.slice(height + skipped)];
}

const TOURNAMENT_SIDE = 25;

/** One puzzle of a batch: `$n`, the columns, then the rows. No size is given, and the grid is square. */
export function readTournament(source: Source): Nonogram {
  const draft = plainDraft(source);
  const all = linesOf(draft);
  const start = all.findIndex(({ text }) => text.trim().startsWith("$"));
  const heading = all[start].number;
  const body = all.slice(start + 1);
  draft.credits.catalogue = all[start].text.trim();
  const written = body.filter((line) => !isBlank(line));
  const usual = written.length <= 2 * TOURNAMENT_SIDE && body.length > 1.6 * TOURNAMENT_SIDE;
  const side = draft.checkSide(usual ? TOURNAMENT_SIDE : Math.ceil(body.length / 2), "width", heading);
  const [columns, rows] = divide(body, side, side, false);
  const parse = (line: Line) => plainClue(draft, line);
  draft.columns = sectionClues(draft, { kind: "column", count: side, lines: columns, heading, last: false }, parse);
  draft.rows = sectionClues(draft, { kind: "row", count: side, lines: rows, heading, last: true }, parse);
  if (!usual)
    draft.truncation ??= draft.error(
      body[body.length - 1].number,
      `the puzzle is truncated or damaged: its ${body.length} clues do not make a square grid`,
    );
  return draft.finish();
}

export function writeCounted({ width, height, rows, columns }: Nonogram, format: "nin" | "mk" | "cwd"): string {
  // Readers of .cwd expect a blank line for an empty clue.
  const empty = format === "cwd" ? "" : "0";
  const written = (clues: Clue[]) => clues.map((clue) => clue.map(({ length }) => length).join(" ") || empty);
  const size = { nin: `${width} ${height}`, mk: `${height} ${width}`, cwd: `${height}\n${width}` }[format];
  const between = { nin: [], mk: ["#"], cwd: [""] }[format];
  return `${[size, ...written(rows), ...between, ...written(columns)].join("\n")}\n`;
}
