import { useRef } from "preact/hooks";
import { Button } from "../ui/controls.tsx";

const MOST_MOVES = 500;

export interface History<T> {
  /** Makes a move. Moves in a row with the same `run`, such as the letters of one clue, are undone together. */
  commit(next: T, run?: string): void;
  undo(): void;
  redo(): void;
  canUndo: boolean;
  canRedo: boolean;
}

/** Undo and redo for a value that the caller keeps. They last until the screen is left. */
export function useHistory<T>(current: T, show: (value: T) => void): History<T> {
  const record = useRef({ current, past: [] as T[], future: [] as T[], run: undefined as string | undefined }).current;
  // A move may come from a job that began some moves ago.
  record.current = current;
  function travel(from: T[], to: T[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(record.current);
    record.run = undefined;
    show(value);
  }
  return {
    commit(next, run) {
      if (next === record.current) return;
      if (run === undefined || run !== record.run) record.past = [...record.past.slice(1 - MOST_MOVES), record.current];
      Object.assign(record, { future: [], run });
      show(next);
    },
    undo: () => travel(record.past, record.future),
    redo: () => travel(record.future, record.past),
    canUndo: record.past.length > 0,
    canRedo: record.future.length > 0,
  };
}

type Travel = Omit<History<unknown>, "commit">;

/** Takes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, and says whether the key was one of them. */
export function historyKey(event: KeyboardEvent, history: Travel): boolean {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return false;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
  return true;
}

export function HistoryButtons({ history }: { history: Travel }) {
  return (
    <>
      <Button icon="undo" label="Undo" disabled={!history.canUndo} onClick={history.undo} />
      <Button icon="redo" label="Redo" disabled={!history.canRedo} onClick={history.redo} />
    </>
  );
}
