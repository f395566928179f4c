// A puzzle that is being set. Its text is the only record of it, and is written on the page, so no edit waits.
import { useMemo, useState } from "preact/hooks";
import type { Genre } from "../../src/board/genre.ts";
import type { BoardPuzzle } from "../../src/board/puzzle.ts";
import { headingIn, puzzleToComments, puzzleToText, type Tasks } from "../../src/kits/pencil/door.ts";
import { kitTasks, tasks } from "../engine/client.ts";
import { useDerived } from "../engine/use-task.ts";
import type { Draft } from "../work/work.ts";

export interface Design {
  puzzle: BoardPuzzle;
  genre: Genre;
}

/** How a design stands in a text. */
export interface Form {
  read(text: string, signal: AbortSignal): Promise<BoardPuzzle>;
  write(design: Design, text: string): string;
}

/** So many texts are remembered, so that undo need not wait for a worker. */
const MOST_KEPT = 200;

export const genreTasks = (signal?: AbortSignal) => kitTasks<Tasks>("pencil", signal);

export const textOf = ({ puzzle, genre }: Design) => puzzleToText(puzzle, genre);

export const draftOf = (design: Design, title: string): Draft => ({ kind: "pencil", title, text: textOf(design) });

export const AS_PUZZLE: Form = {
  read: (text, signal) => tasks(signal).read({ kind: "pencil", text }) as Promise<BoardPuzzle>,
  write: textOf,
};

/** The first puzzle at the end of a rules file. The rules and any later puzzles stay as they were typed. */
export const IN_RULES_FILE: Form = {
  read: (text, signal) => genreTasks(signal).draft(text),
  write({ puzzle, genre }, text) {
    const lines = text.trimEnd().split("\n");
    const isPuzzle = (line: string) => line.startsWith("#|");
    const start = lines.findIndex(isPuzzle);
    const written = puzzleToComments(puzzle, genre);
    if (start < 0) return `${lines.join("\n")}\n\n${written}`;
    const [, next = lines.length] = lines.flatMap((line, at) =>
      isPuzzle(line) && headingIn(line.slice(2))?.size ? at : [],
    );
    const rest = lines.filter((line, at) => at > start && (at >= next || !isPuzzle(line)));
    return [...lines.slice(0, start), written.trimEnd(), ...rest, ""].join("\n");
  },
};

/** `design` is the last that could be read, and `isCurrent` says whether it is that of this text. */
export function useDesign(text: string | undefined, form: Form, delay = 0) {
  const kept = useMemo(() => new Map<string | undefined, Design>(), []);
  const [last, setLast] = useState<Design>();
  function keep(key: string, design: Design): void {
    kept.set(key, design);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
    setLast(design);
  }
  const { problem, busy } = useDerived(
    async ({ signal }) => {
      if (text === undefined || kept.has(text)) return setLast(kept.get(text));
      const puzzle = await form.read(text, signal);
      keep(text, { puzzle, genre: await genreTasks(signal).genreFor(puzzle) });
    },
    [text],
    delay,
  );
  const isCurrent = kept.has(text);
  return {
    design: kept.get(text) ?? last,
    isCurrent,
    problem: isCurrent || busy ? undefined : problem,
    /** The text that holds an edited design. */
    written(design: Design, into: string): string {
      const next = form.write(design, into);
      keep(next, design);
      return next;
    },
  };
}
