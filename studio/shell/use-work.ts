// One piece of saved work, kept in step with storage and with other tabs.
import { createContext } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { safeParse } from "valibot";
import type { Kind } from "../engine/core.ts";
import { travelled, withMove, withoutMove } from "../work/moves.ts";
import { type Damaged, isSound, loadWork, rawWork, saveWork, watchWork } from "../work/store.ts";
import type { Standing, Work } from "../work/work.ts";
import type { Screen, ScreenProps } from "./screens.ts";

/** What any part of a screen may do with the work that is open. */
export interface Journal {
  /** Makes one move of the updates that `change` makes. */
  record(change: () => void, run?: string): void;
  undo(): void;
  redo(): void;
  canUndo: boolean;
  canRedo: boolean;
  /** Tells the home screen how far the player is. */
  report(standing: Standing): void;
}

export const JournalContext = createContext(undefined as unknown as Journal);

export const damaged = (id: string): Damaged => ({ id, raw: rawWork(id) ?? "", damage: "is damaged" });

function checked(work: Work, screen: Screen): Work | undefined {
  const state = safeParse(screen.state, work.state);
  return state.success ? { ...work, state: state.output } : undefined;
}

export function useWork(id: string, kind: Kind, screen: Screen) {
  function read(): { raw?: string; work?: Work | Damaged; isOurs?: boolean } {
    const [raw, work] = [rawWork(id), loadWork(id)];
    if (!isSound(work)) return { raw, work };
    return { raw, work: work.kind === kind ? (checked(work, screen) ?? damaged(id)) : undefined };
  }
  const [shown, setShown] = useState(() => ({ ...read(), isOurs: true }) as ReturnType<typeof read>);
  const latest = useRef(shown);
  const move = useRef<{ run?: string } | undefined>(undefined);

  function show(next: typeof shown): void {
    latest.current = next;
    setShown(next);
  }
  const catchUp = () => rawWork(id) === latest.current.raw || show(read());
  useLayoutEffect(() => watchWork(id, catchUp), []);
  useLayoutEffect(() => {
    // A phone freezes a tab that is out of sight, and it may then miss the news.
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, []);

  function save(change: (work: Work) => Work): void {
    catchUp();
    if (!isSound(latest.current.work)) return;
    const work = change(latest.current.work);
    saveWork(work);
    show({ raw: rawWork(id), work, isOurs: true });
  }

  const update: ScreenProps<unknown>["update"] = (change) =>
    save((before) => {
      const after = { ...before, ...(typeof change === "function" ? change(before) : change), updated: Date.now() };
      return move.current ? withMove(before, after, move.current.run) : withoutMove(before, after);
    });

  const travel = (way: "back" | "forward") => () =>
    save((work) => {
      const next = travelled(work, way);
      return checked(next, screen) ? { ...next, updated: Date.now() } : { ...work, moves: undefined };
    });

  const moves = isSound(shown.work) ? shown.work.moves : undefined;
  const journal: Journal = {
    record(change, run) {
      move.current = { run };
      try {
        change();
      } finally {
        move.current = undefined;
      }
    },
    undo: travel("back"),
    redo: travel("forward"),
    canUndo: Boolean(moves?.past.length),
    canRedo: Boolean(moves?.future.length),
    report(standing) {
      const { work, isOurs } = latest.current;
      // A tab that only watches must not write, or it could wipe the other's next move.
      if (!isOurs || !isSound(work) || (work.standing ?? 0) === standing) return;
      save((now) => ({ ...now, standing }));
    },
  };
  return { work: shown.work, update, journal };
}
