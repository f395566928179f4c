// The pictures that designs were traced from. They are too large for localStorage, and only the latest few are kept.
import { createStore, delMany, get, keys, set } from "idb-keyval";

const MOST_KEPT = 8;

const store = createStore("cluewright.pictures", "pictures");
/** Where site data is blocked, a picture still lasts until the page is closed. */
const inMemory = new Map<string, File>();

async function stored(key: string, file: File): Promise<void> {
  // A copy, since the file itself may be moved or changed.
  await set(key, new File([await file.arrayBuffer()], file.name), store);
  await delMany((await keys(store)).slice(0, -MOST_KEPT), store);
}

/** Gives its key. Keys sort by age. */
export async function keepPicture(file: File): Promise<string> {
  const key = new Date().toISOString();
  await stored(key, file).catch(() => inMemory.set(key, file));
  return key;
}

const fetched = async (key: string) => get<File>(key, store);

export const pictureKept = async (key: string) => inMemory.get(key) ?? fetched(key).catch(() => undefined);
