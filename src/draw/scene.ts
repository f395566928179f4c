/** What a kit says about a picture. The terminal, SVG and PDF each draw it in their own way. */
export interface Scene {
  title?: string;
  /** From top to bottom. */
  parts: Part[];
}

export type Part = Grid | Table | Lines;

export interface Grid {
  type: "grid";
  caption?: string;
  rows: Cell[][];
  /** A "picture" is made of fills, and is drawn in block characters on a terminal. "ruled" cells hold text. */
  style: "ruled" | "picture";
  /** Heavier lines at these intervals. */
  boxes?: { width: number; height: number };
  /** Beside each row and above each column, as in a nonogram. */
  rowClues?: EdgeClue[][];
  columnClues?: EdgeClue[][];
}

export interface Cell {
  text?: string;
  /** As `#rrggbb`. Absent is blank paper. */
  fill?: string;
  /** Stands for the fill where there is no colour. The default is a solid block. */
  symbol?: string;
  /** Part of the puzzle, as opposed to the answer. */
  given?: boolean;
  /** In doubt, or different between two solutions. Never shown by colour alone. */
  marked?: boolean;
  /** Small, at the top left: a crossword's number. */
  corner?: string;
  circled?: boolean;
  /** A heavy line on these sides. */
  bars?: ("top" | "right" | "bottom" | "left")[];
  /** Outside the puzzle's shape. */
  absent?: boolean;
}

export interface EdgeClue {
  text: string;
  fill?: string;
}

export interface Table {
  type: "table";
  caption?: string;
  header?: string[];
  rows: Pick<Cell, "text" | "marked">[][];
}

/** Prose or a list of clues. Long lines wrap. */
export interface Lines {
  type: "lines";
  caption?: string;
  lines: string[];
}
