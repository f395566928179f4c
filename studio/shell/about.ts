/** What studio/KIND/about.ts exports as `about`: all that the shell knows of a kind before its screen is loaded. */
export interface About {
  /** Its place in the studio, and where that comes in the menu. */
  place: string;
  rank: number;
  /** One puzzle of it, within a sentence. */
  noun: string;
  /** Its puzzles go by the names of their own genres. */
  isFamily?: boolean;
  /** A tiny board: `#` is ink, `*` is highlighted, `.` is empty, and anything else is written in its cell. */
  emblem: string[];
  /** The names of files that hold no puzzle, and that its screen's `fromFile` takes. */
  files?: RegExp;
}
