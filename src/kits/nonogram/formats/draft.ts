import { PuzzleError } from "../../../base/errors.ts";
import type { Source } from "../../../base/intake.ts";
import {
  BLANK,
  type Clue,
  type Colour,
  type Credits,
  cluesOf,
  earliestStarts,
  type Given,
  givenLabel,
  LARGEST_SIDE,
  lineName,
  MOST_INKS,
  type Nonogram,
  type Picture,
  rowsOf,
} from "../puzzle.ts";

export interface WrittenClue {
  clue: Clue;
  line: number;
}

/** For each cell, row by row, the colours that it may have. Undefined is any. */
export interface WrittenGrid {
  cells: (number[] | undefined)[];
  line: number;
  /** Where the format shows it. */
  width?: number;
}

const SPARE_SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** What a reader has gathered. `finish` makes the checks that are the same for every format. */
export class Draft {
  rows: WrittenClue[] | undefined;
  columns: WrittenClue[] | undefined;
  goal: WrittenGrid | undefined;
  givens: WrittenGrid | undefined;
  entries: WrittenGrid | undefined;
  readonly unread = new Set<string>();
  /** Thrown in place of a difference in totals, when clues missing at the end were taken for empty ones. */
  truncation: PuzzleError | undefined;
  readonly credits: Credits = {};
  /** As declared: symbols may be missing or clash, and inks may be unused. */
  readonly colours: Colour[] = [{ symbol: ".", rgb: "#ffffff" }];

  constructor(readonly source: Source) {}

  error(line: number | undefined, message: string, fix?: string): PuzzleError {
    const { name: file, text, firstLine } = this.source;
    const excerpt = line === undefined ? undefined : text.split("\n")[line - firstLine];
    return new PuzzleError(message, { file, line: line ?? firstLine, excerpt: excerpt || undefined, fix });
  }

  addInk(colour: Colour): number {
    return this.colours.push(colour) - 1;
  }

  checkSide(size: number, side: "width" | "height", line: number | undefined): number {
    if (!Number.isInteger(size) || size < 1) throw this.error(line, `the ${side} must be a whole number of at least 1`);
    if (size <= LARGEST_SIDE) return size;
    throw this.error(line, `the ${side} is ${size}, and the limit for a nonogram is ${LARGEST_SIDE}x${LARGEST_SIDE}`);
  }

  finish(): Nonogram {
    const { rows, columns } = this.clues();
    const height = this.checkSide(rows.length, "height", rows.at(-1)?.line);
    const width = this.checkSide(columns.length, "width", columns.at(-1)?.line);
    this.checkFit(rows, "row", width);
    this.checkFit(columns, "column", height);
    const used = new Set([BLANK, ...[...rows, ...columns].flatMap(({ clue }) => clue.map(({ ink }) => ink))]);
    if (used.size > MOST_INKS + 1)
      throw this.error(rows[0].line, `there are ${used.size - 1} colours, and the limit is ${MOST_INKS}`);
    this.checkTotals(rows, columns, used.size > 2);

    const saved = this.checkGrid(this.givens, "saved grid", width, height);
    for (const colours of saved) if (colours?.length === 1) used.add(colours[0]);
    if (used.size === 1) used.add(this.addInk({ symbol: "#", rgb: "#000000" }));
    const kept = [...used].sort((a, b) => a - b);
    const colours = withDistinctSymbols(kept.map((colour) => this.colours[colour]));
    const renumbered = (written: WrittenClue[]) =>
      written.map(({ clue }) => clue.map(({ length, ink }) => ({ length, ink: kept.indexOf(ink) })));
    const narrowed = (cells: WrittenGrid["cells"]) =>
      cells.flatMap((allowed, cell): Given[] => {
        const possible = allowed && kept.flatMap((colour, index) => (allowed.includes(colour) ? [index] : []));
        return possible && possible.length < kept.length ? [{ cell, colours: possible }] : [];
      });
    const givens = narrowed(saved);
    if (givens.some((given) => given.colours.length === 0))
      throw this.error(this.givens?.line, "a saved cell allows only colours that no clue has");
    const entered = narrowed(this.checkGrid(this.entries, "saved grid", width, height));
    const entries = entered.filter((entry) => entry.colours.length > 0);
    if (entries.length < entered.length) this.unread.add("saved cells in a colour that no clue has");
    const puzzle: Nonogram = {
      width,
      height,
      rows: renumbered(rows),
      columns: renumbered(columns),
      colours,
      givens,
      credits: this.credits,
    };
    if (entries.length > 0) puzzle.entries = entries;
    this.addGoal(puzzle, kept);
    if (this.unread.size > 0) puzzle.unread = [...this.unread];
    return puzzle;
  }

  /** `kept` lists the declared colours that the puzzle has. */
  private addGoal(puzzle: Nonogram, kept: readonly number[]): void {
    const cells = this.checkGrid(this.goal, "goal", puzzle.width, puzzle.height);
    if (cells.length === 0) return;
    const goal = cells.map((allowed) => kept.indexOf(allowed?.[0] ?? BLANK));
    const picture = Uint8Array.from(goal);
    const fault = goal.includes(-1) ? "it has a colour that no clue has" : departureOf(puzzle, picture);
    if (goal.includes(-1)) this.unread.add("the goal picture");
    else puzzle.goal = rowsOf(puzzle, picture);
    if (fault === undefined) return;
    const fix = "mend the goal or the clues, or remove the goal";
    puzzle.goalFault = this.error(this.goal?.line, `the goal contradicts the clues: ${fault}`, fix).problem;
  }

  /** As written or, failing that, as the goal has them. */
  private clues(): { rows: WrittenClue[]; columns: WrittenClue[] } {
    const { rows, columns, goal } = this;
    if (rows && columns) return { rows, columns };
    if (!goal?.width) {
      const last = this.source.firstLine + this.source.text.trimEnd().split("\n").length - 1;
      throw this.error(last, `the ${rows ? "column" : "row"} clues are missing`, "check that the file is whole");
    }
    const width = this.checkSide(goal.width, "width", goal.line);
    const height = this.checkSide(Math.ceil(goal.cells.length / width), "height", goal.line);
    const picture = Uint8Array.from(this.checkGrid(goal, "goal", width, height), (allowed) => allowed?.[0] ?? BLANK);
    const derived = cluesOf({ width, height }, picture);
    const located = (clues: Clue[]) => clues.map((clue) => ({ clue, line: goal.line }));
    return { rows: rows ?? located(derived.rows), columns: columns ?? located(derived.columns) };
  }

  private checkFit(written: readonly WrittenClue[], kind: string, length: number): void {
    for (const [index, { clue, line }] of written.entries()) {
      const needed = earliestStarts(clue)[clue.length];
      if (needed <= length) continue;
      throw (
        this.truncation ??
        this.error(
          line,
          `the clue of ${kind} ${index + 1} is too long: it needs ${needed} cells, and the ${kind} has ${length}`,
        )
      );
    }
  }

  private checkTotals(rows: readonly WrittenClue[], columns: readonly WrittenClue[], coloured: boolean): void {
    const [across, down] = [rows, columns].map((written) => {
      const totals = this.colours.map(() => 0);
      for (const { clue } of written) for (const { length, ink } of clue) totals[ink] += length;
      return totals;
    });
    const ink = across.findIndex((total, colour) => total !== down[colour]);
    if (ink < 0) return;
    const { name, symbol } = this.colours[ink];
    const cells = coloured ? `"${name ?? symbol}" cells` : "filled cells";
    const message = `the totals differ: the rows have ${across[ink]} ${cells}, and the columns ${down[ink]}`;
    throw (
      this.truncation ??
      this.error(Math.max(rows[0].line, columns[0].line), message, "look for a mistyped or missing number")
    );
  }

  private checkGrid(grid: WrittenGrid | undefined, name: string, width: number, height: number): WrittenGrid["cells"] {
    if (!grid) return [];
    if (grid.cells.length === width * height) return grid.cells;
    throw this.error(
      grid.line,
      `the ${name} has ${grid.cells.length} cells, and the puzzle ${width}x${height}`,
      "check that the file is whole",
    );
  }
}

function departureOf(puzzle: Nonogram, picture: Picture): string | undefined {
  const [wanted, drawn] = [puzzle, cluesOf(puzzle, picture)].map(({ rows, columns }) =>
    [...rows, ...columns].map((clue) => clue.map(({ length, ink }) => `${length}:${ink}`).join()),
  );
  const line = wanted.findIndex((clue, index) => clue !== drawn[index]);
  if (line >= 0) return `its ${lineName(puzzle, line)} has other blocks`;
  const given = puzzle.givens.find(({ cell, colours }) => !colours.includes(picture[cell]));
  return given && `it does not have the pre-filled ${givenLabel(puzzle, given)}`;
}

/** The background is always `.` and a lone ink `#`. Other inks keep their own symbol where it is free and visible. */
function withDistinctSymbols(colours: readonly Colour[]): Colour[] {
  const symbols = colours.map(({ symbol }, index) => (index === BLANK ? "." : colours.length === 2 ? "#" : symbol));
  for (const [index, symbol] of symbols.entries()) {
    if (/^[!->@-~]$/.test(symbol) && symbols.indexOf(symbol) === index) continue;
    const initial = /^[a-z]/i.exec(colours[index].name ?? "")?.[0] ?? "";
    symbols[index] = [...initial, ...SPARE_SYMBOLS].find((spare) => !symbols.includes(spare)) as string;
  }
  return colours.map((colour, index) => ({ ...colour, symbol: symbols[index] }));
}
