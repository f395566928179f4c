// Each piece of work has a key of its own, so damage to one cannot touch another. Nothing unreadable is written over.
import { parse } from "valibot";
import { notify } from "../ui/notices.tsx";
import { movesToJson } from "./moves.ts";
import { DRAFT, type Draft, EXTRAS, type Work } from "./work.ts";

const PREFIX = "cluewright.work.";
const VERSION = 1;

/** Saved work that cannot be read, exactly as it is stored. */
export interface Damaged {
  id: string;
  raw: string;
  damage: string;
}

/** What the browser would not store. It lasts until the page is closed. */
const unsaved = new Map<string, string>();

function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    // Reading it throws where the user has blocked site data.
    return undefined;
  }
}

export const rawWork = (id: string) => unsaved.get(id) ?? storage()?.getItem(PREFIX + id) ?? undefined;

export function loadWork(id: string): Work | Damaged | undefined {
  const raw = rawWork(id);
  return raw === undefined ? undefined : parseWork(id, raw);
}

export function parseWork(id: string, raw: string): Work | Damaged {
  try {
    const data = JSON.parse(raw);
    if (data.version > VERSION) return { id, raw, damage: "was saved by a newer version of the studio" };
    const { state, updated } = data;
    if (data.version === VERSION)
      return { ...parse(DRAFT, data), ...parse(EXTRAS, data), id, state, updated: Number(updated) || 0 };
  } catch {
    // Reported below, like any other damage.
  }
  return { id, raw, damage: "is damaged" };
}

export const isSound = (work: Work | Damaged | undefined): work is Work => work !== undefined && !("damage" in work);

/** The newest first, and then what is damaged. */
export function listWork(): (Work | Damaged)[] {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const ids = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  const age = (work: Work | Damaged) => (isSound(work) ? work.updated : -1);
  return [...ids].flatMap((id) => loadWork(id) ?? []).sort((a, b) => age(b) - age(a));
}

let hasAskedToKeep = false;

/** Otherwise a browser may clear our storage when the disk is low, or after some weeks without a visit. */
function askToKeep(): void {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** Says whether the browser took it. */
function stored(id: string, raw: string): boolean {
  try {
    localStorage.setItem(PREFIX + id, raw);
    unsaved.delete(id);
    return true;
  } catch {
    return false;
  }
}

function rawOf({ id: _, moves, ...work }: Work): string {
  const json = JSON.stringify({ version: VERSION, ...work });
  return moves ? `${json.slice(0, -1)},"moves":${movesToJson(moves)}}` : json;
}

/** A record of moves can be many times the size of its puzzle, so those of the oldest work give way to new progress. */
function storedInPlaceOfMoves(id: string, raw: string): boolean {
  const others = listWork()
    .filter(isSound)
    .filter((work) => work.id !== id && work.moves);
  return others.reverse().some((work) => stored(work.id, rawOf({ ...work, moves: undefined })) && stored(id, raw));
}

function putRaw(id: string, raw: string): void {
  if (stored(id, raw) || storedInPlaceOfMoves(id, raw)) {
    askToKeep();
    return;
  }
  if (!unsaved.has(id)) {
    notify("This work cannot be saved: the browser's storage is full or blocked. Download it before you leave.", {
      tone: "bad",
    });
  }
  unsaved.set(id, raw);
}

export const saveWork = (work: Work) => putRaw(work.id, rawOf(work));

export function deleteWork(id: string): void {
  unsaved.delete(id);
  storage()?.removeItem(PREFIX + id);
}

/** Undoes a deletion. The page may have moved on since, so all that watch the work are told, as another tab's are. */
export function restoreWork(id: string, raw: string): void {
  putRaw(id, raw);
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + id }));
}

export const isWorkId = (text: string | undefined): text is string => /^[0-9a-f]{12}$/.test(text ?? "");

/** Saves a draft under a new key. */
export function addWork(draft: Draft): Work {
  const id = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, "0"));
  const work = { ...draft, id: id.join(""), state: draft.state, updated: Date.now() };
  saveWork(work);
  return work;
}

/** Saved work on this very puzzle. */
export function findWork({ kind, text, options = {}, isExercise }: Draft): Work | undefined {
  const sameOptions = (work: Work) => JSON.stringify(work.options) === JSON.stringify(options);
  return listWork()
    .filter(isSound)
    .filter(({ isDesign }) => !isDesign)
    .find((work) => work.kind === kind && work.text === text && work.isExercise === isExercise && sameOptions(work));
}

/** Calls back when another tab changes this work or, without an id, any. Gives the way to stop. */
export function watchWork(id: string | undefined, changed: () => void): () => void {
  const listener = ({ key }: StorageEvent) => (id ? key === PREFIX + id : key?.startsWith(PREFIX)) && changed();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
