import { useRef } from "preact/hooks";
import { deltaOf } from "../work/delta.ts";
import { useHistory } from "./history.tsx";

const PAUSE_MS = 700;
/** The length of one character in JSON, where it may be escaped. */
const ONE_CHARACTER = 2;

/** Typing is saved at once, so it is kept as moves: one for each burst, and one for each cut or paste over a selection. */
export function useTyping<T>(value: T, save: (next: T) => void): (next: T) => void {
  const { commit } = useHistory(save);
  const burst = useRef({ run: "", at: 0 });
  return (next) => {
    const { from = "" } = (deltaOf(JSON.stringify(value), JSON.stringify(next)) ?? {}) as { from?: string };
    const at = Date.now();
    const goesOn = at - burst.current.at < PAUSE_MS && from.length <= ONE_CHARACTER;
    burst.current = { run: goesOn ? burst.current.run : `typing ${at} ${from.length}`, at };
    commit(next, burst.current.run);
  };
}
