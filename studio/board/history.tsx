import { useContext, useLayoutEffect } from "preact/hooks";
import { JournalContext } from "../shell/use-work.ts";
import { Button } from "../ui/controls.tsx";
import type { Standing } from "../work/work.ts";

export interface History<T> {
  /** Makes a move. Moves in a row with the same `run`, such as the letters of one clue, are undone together. */
  commit(next: T, run?: string): void;
  undo(): void;
  redo(): void;
  canUndo: boolean;
  canRedo: boolean;
}

/** The open work's undo and redo. `save` updates the work, and `interrupt` runs before any move, undo or redo. */
export function useHistory<T>(save: (value: T) => void, interrupt = () => {}): History<T> {
  const { record, undo, redo, canUndo, canRedo } = useContext(JournalContext);
  const interrupting =
    <Args extends unknown[]>(action: (...args: Args) => void) =>
    (...args: Args) => {
      interrupt();
      action(...args);
    };
  return {
    commit: interrupting((next, run) => record(() => save(next), run)),
    undo: interrupting(undo),
    redo: interrupting(redo),
    canUndo,
    canRedo,
  };
}

/** Keeps the home screen told of how far the player is. Undefined while that is not known. */
export function useStanding(standing: Standing | undefined): void {
  const { report } = useContext(JournalContext);
  useLayoutEffect(() => {
    if (standing !== undefined) report(standing);
  }, [standing]);
}

export type Travel = Omit<History<unknown>, "commit">;

/** Whether the key is a shortcut, and so not for a board. It takes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y itself. */
export function takeShortcut(event: KeyboardEvent, history: Travel): boolean {
  if (!event.ctrlKey && !event.metaKey) return event.altKey;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return true;
  event.preventDefault();
  if (key === "y" || event.shiftKey) history.redo();
  else history.undo();
  return true;
}

export function HistoryButtons(props: { history?: Travel }) {
  const journal = useContext(JournalContext);
  const { history = journal } = props;
  return (
    <>
      <Button icon="undo" label="Undo" disabled={!history.canUndo} onClick={history.undo} />
      <Button icon="redo" label="Redo" disabled={!history.canRedo} onClick={history.redo} />
    </>
  );
}
