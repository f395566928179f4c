import type { Claim } from "../../../board/layer.ts";
import type { Context } from "../../kit.ts";
import { apply } from "../facts.ts";
import { cellOnLine, type Nonogram } from "../puzzle.ts";
import { Board } from "../solver/board.ts";
import { type Contradiction, findContradiction } from "./contradiction.ts";
import { hintIn, LINE_TECHNIQUES, type LineHint } from "./line-hint.ts";

/** "search" rules a colour out by going through every way on from it. */
export type Hint = LineHint | (Contradiction & { technique: "contradiction" | "search" });

/** The easiest hint at each turn, for a puzzle that has a solution. */
export class Hints {
  readonly board: Board;
  private readonly hints: (LineHint | undefined)[] = [];
  private readonly stale: Set<number>;
  private forced: Board | undefined;

  constructor(
    private readonly puzzle: Nonogram,
    private readonly known: readonly Claim[],
    private readonly context: Context,
  ) {
    this.board = new Board(puzzle, context.budget);
    for (const claim of known) apply(this.board, claim);
    this.stale = new Set(this.board.lines.keys());
  }

  get solved(): boolean {
    return this.board.openCells().length === 0;
  }

  /** Undefined when nothing more is forced. */
  async next(): Promise<Hint | undefined> {
    this.context.budget.check();
    const hint = this.easiestLine();
    if (hint || this.solved) return hint;
    // No line has anything to give, so this only empties the board's queue.
    this.board.propagate();
    const contradiction = findContradiction(this.board);
    return contradiction ? { ...contradiction, technique: "contradiction" } : this.bySearch();
  }

  /** Writes the hint down, and returns the cells that it changed. */
  take(hint: Hint): number[] {
    const { board } = this;
    const changes =
      "changes" in hint
        ? hint.changes.map(({ place, colours }) => ({ cell: cellOnLine(board, hint.line, place), colours }))
        : [{ cell: hint.cell, colours: board.coloursOf(hint.cell).filter((colour) => colour !== hint.colour) }];
    for (const { cell, colours } of changes) {
      for (let colour = 0; colour < board.colours; colour++) if (!colours.includes(colour)) board.exclude(cell, colour);
      this.stale.add(Math.floor(cell / board.width)).add(board.height + (cell % board.width));
    }
    return changes.map(({ cell }) => cell);
  }

  private easiestLine(): LineHint | undefined {
    for (const line of this.stale) this.hints[line] = hintIn(this.board, line);
    this.stale.clear();
    const effort = ({ technique, changes }: LineHint) => LINE_TECHNIQUES.indexOf(technique) + 1 / (1 + changes.length);
    return this.hints.reduce((best, hint) => (hint && (!best || effort(hint) < effort(best)) ? hint : best), undefined);
  }

  private async bySearch(): Promise<Hint | undefined> {
    const { board, puzzle } = this;
    if (!this.forced) {
      const { forcedBoard } = await import("../solver/forced.ts");
      const entered = this.known.map(({ cell }) => ({ cell, colours: board.coloursOf(cell) }));
      this.forced = await forcedBoard({ ...puzzle, givens: [...puzzle.givens, ...entered] }, this.context);
    }
    // Of the colours that no solution has, rule out the one whose loss lets line logic go furthest.
    let best: { cell: number; colour: number; gain: number } | undefined;
    for (const cell of board.openCells()) {
      for (const colour of board.coloursOf(cell)) {
        if (this.forced?.allows(cell, colour) !== false) continue;
        const mark = board.mark;
        board.exclude(cell, colour);
        board.propagate();
        const gain = board.mark - mark;
        board.undo(mark);
        if (!best || gain > best.gain) best = { cell, colour, gain };
      }
    }
    const lines = [...board.lines.keys()].filter((line) => board.isOpen(line));
    return best && { technique: "search", cell: best.cell, colour: best.colour, lines };
  }
}
