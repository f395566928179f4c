// The user's own word list, shared by all their crosswords. It is too large for localStorage.
import { useState } from "preact/hooks";
import { PuzzleError } from "../../src/api/studio/index.ts";
import { tasks } from "../engine/client.ts";
import { useDerived, useTask } from "../engine/use-task.ts";
import { notify } from "../ui/notices.tsx";
import { counted } from "../ui/words.ts";
import { isRecord } from "../work/work.ts";

export interface OwnList {
  version: 1;
  name: string;
  data: Uint8Array;
  count: number;
}

const [DATABASE, STORE, KEY] = ["cluewright.words", "lists", "own"];
const MOST_MEGABYTES = 200;

function inStore(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

async function savedList(): Promise<OwnList | undefined> {
  // Where storage is blocked, there is nothing saved to miss.
  const saved = await inStore("readonly", (store) => store.get(KEY)).catch(() => undefined);
  if (saved === undefined) return undefined;
  const { version, name, data, count } = isRecord(saved) ? saved : ({} as Record<string, unknown>);
  if (version === 1 && typeof name === "string" && data instanceof Uint8Array && typeof count === "number") {
    return { version, name, data, count };
  }
  notify("Your saved word list cannot be read. Load it again from its file.", { tone: "bad" });
  return undefined;
}

async function read(file: File, signal?: AbortSignal): Promise<OwnList> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES << 20) {
    throw new PuzzleError(`a word list may be up to ${MOST_MEGABYTES} MB`, { file: name });
  }
  const data = new Uint8Array(await file.arrayBuffer());
  const { count, notes } = await tasks(signal).surveyWords({ name, data });
  for (const note of notes) notify(note, { tone: "warn" });
  return { version: 1, name, data, count };
}

const keep = (list: OwnList) => inStore("readwrite", (store) => store.put(list, KEY));

/** Makes a file the user's own list, for the next crossword that opens. */
export async function adoptList(file: File, signal?: AbortSignal): Promise<void> {
  const list = await read(file, signal);
  await keep(list).catch(() => {
    const fix = "load it in a crossword's Word list panel";
    throw new PuzzleError("the browser would not store this list", { file: file.name, fix });
  });
  notify(`${list.name} is now your word list, with ${counted(list.count, "word")}.`);
}

export function useOwnList() {
  const [list, setList] = useState<OwnList>();
  const { fresh: isReady } = useDerived(async () => setList(await savedList()), []);
  const task = useTask();

  /** Says whether the file was taken. A bad one leaves the last list in place. */
  async function load(file: File): Promise<boolean> {
    const loaded = await task.run(({ signal }) => read(file, signal));
    if (!loaded) return false;
    await keep(loaded).catch(() =>
      notify("The browser would not store this list, so it lasts only until you leave.", { tone: "warn" }),
    );
    setList(loaded);
    return true;
  }

  async function forget(): Promise<void> {
    await inStore("readwrite", (store) => store.delete(KEY)).catch(() => undefined);
    setList(undefined);
  }

  return { list, isReady, task, load, forget };
}
