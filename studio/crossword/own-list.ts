// The user's own word list, shared by all their crosswords. It is too large for localStorage.
import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { counted } from "../../src/base/english.ts";
import type { Tasks } from "../../src/kits/crossword/door.ts";
import { kitTasks } from "../engine/client.ts";
import { PuzzleError } from "../engine/core.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import { notify } from "../ui/notices.tsx";

const OWN_LIST = v.object({ version: v.literal(1), name: v.string(), data: v.instance(Uint8Array), count: v.number() });
export type OwnList = v.InferOutput<typeof OWN_LIST>;

const lists = createStore("cluewright.words", "lists");
/** Where site data is blocked, opening it throws at once. This makes that a rejection, like any other failure. */
const store: UseStore = async (mode, act) => lists(mode, act);
const KEY = "own";
const RESTORED = "word-list-restored";
const MOST_MEGABYTES = 200;

async function savedList(): Promise<OwnList | undefined> {
  // Where storage is blocked, there is nothing saved to miss.
  const saved = await get(KEY, store).catch(() => undefined);
  if (saved === undefined || v.is(OWN_LIST, saved)) return saved;
  notify("Your saved word list cannot be read. Load it again from its file.", { tone: "bad" });
  return undefined;
}

async function read(file: File, signal?: AbortSignal): Promise<OwnList> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES << 20) {
    throw new PuzzleError(`a word list may be up to ${MOST_MEGABYTES} MB`, { file: name });
  }
  const data = new Uint8Array(await file.arrayBuffer());
  const { count, notes } = await kitTasks<Tasks>("crossword", signal).surveyWords({ name, data });
  for (const note of notes) notify(note, { tone: "warn" });
  return { version: 1, name, data, count };
}

const keep = (list: OwnList) => set(KEY, list, store);

/** There is room for one list, so the user is told when another goes, and can have it back. */
function announce(list: OwnList, former: OwnList | undefined): void {
  const text = `${list.name} is now your word list, with ${counted(list.count, "word")}.`;
  notify(text, former && { action: { label: `Go back to ${former.name}`, run: () => restore(former) } });
}

/** Stores a list that was replaced, and tells whichever crossword is open by then. */
const restore = (list: OwnList) => keep(list).finally(() => dispatchEvent(new CustomEvent(RESTORED, { detail: list })));

/** Makes a file the user's own list, for the next crossword that opens. */
export async function adoptList(file: File, signal?: AbortSignal): Promise<void> {
  const [list, former] = [await read(file, signal), await savedList()];
  await keep(list).catch(() => {
    const fix = "load it in a crossword's Word list panel";
    throw new PuzzleError("the browser would not store this list", { file: file.name, fix });
  });
  announce(list, former);
}

export function useOwnList() {
  const [list, setList] = useState<OwnList>();
  const { fresh: isReady } = useDerived(async () => setList(await savedList()), []);
  const task = useTask();
  useEffect(() => {
    const take = (event: Event) => setList((event as CustomEvent<OwnList>).detail);
    addEventListener(RESTORED, take);
    return () => removeEventListener(RESTORED, take);
  }, []);

  /** Says whether the file was taken. A bad one leaves the last list in place. */
  async function load(file: File): Promise<boolean> {
    const loaded = await task.run(({ signal }) => read(file, signal));
    if (!loaded) return false;
    await keep(loaded).catch(() =>
      notify("The browser would not store this list, so it lasts only until you leave.", { tone: "warn" }),
    );
    setList(loaded);
    if (list) announce(loaded, list);
    return true;
  }

  async function forget(): Promise<void> {
    await del(KEY, store).catch(() => undefined);
    setList(undefined);
  }

  return { list, isReady, task, load, forget };
}
