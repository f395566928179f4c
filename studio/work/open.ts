import { type Content, type Kind, PuzzleError } from "../../src/api/studio/index.ts";
import { ownOptions } from "../../src/api/studio/verbs.ts";
import { tasks, verbs } from "../engine/client.ts";
import { KIND_INFO } from "../shell/kinds.ts";
import { go } from "../shell/route.ts";
import { loadScreen } from "../shell/screens.ts";
import { notify } from "../ui/notices.tsx";
import { unpackLink } from "./link.ts";
import { addWork, findWork, isSound, parseWork } from "./store.ts";
import type { Draft } from "./work.ts";

const MOST_MEGABYTES = 50;

/** Shows a puzzle. Work already begun on the same one is taken up again, unless the draft brings its own state. */
export function openDraft(draft: Draft, { replace = false } = {}): void {
  const work = (draft.state === undefined && findWork(draft)) || addWork(draft);
  go([work.kind, work.id], { replace });
}

/** Pasted or dropped text: a puzzle, or a share link to any copy of the studio. */
export async function draftOfText(text: string, signal?: AbortSignal, kind?: Kind): Promise<Draft> {
  const link = /^\S*#\/open\/(\w*)\/?(\S*)$/.exec(text.trim());
  return link ? unpackLink(link[1], link[2]) : draftOfContent(text, signal, kind);
}

async function draftOfContent(content: Content, signal?: AbortSignal, kind?: Kind): Promise<Draft> {
  const opened = await tasks(signal).open(content, kind);
  if (opened.total > 1) notify(`There are ${opened.total} puzzles here. The first that can be read is open.`);
  const name = typeof content === "object" && "data" in content ? content.name?.replace(/\.\w+$/, "") : undefined;
  return { kind: opened.kind, text: opened.text, title: opened.title || name || KIND_INFO[opened.kind].noun };
}

async function draftOfPicture(file: File, signal?: AbortSignal): Promise<Draft> {
  const { fromPicture } = await loadScreen("nonogram");
  if (fromPicture) return fromPicture(file, signal);
  const from = { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
  const { puzzle } = await verbs.generate("nonogram", { from, signal });
  signal?.throwIfAborted();
  return { kind: "nonogram", title: file.name.replace(/\.\w+$/, ""), text: puzzle ?? "" };
}

/** What "With my progress" downloaded. */
async function draftOfSave(file: File): Promise<Draft> {
  const work = parseWork("", await file.text());
  if (!isSound(work)) throw new PuzzleError(`this saved work ${work.damage}`, { file: file.name });
  const { kind, title, text, options = {}, state } = work;
  return { kind, title, text, options: ownOptions(kind, options), state };
}

export async function draftOfFile(file: File, signal?: AbortSignal, kind?: Kind): Promise<Draft> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new PuzzleError(`the studio opens files of up to ${MOST_MEGABYTES} MB`, { file: file.name });
  }
  if (/\.cluewright$/i.test(file.name)) return draftOfSave(file);
  if (/\.(png|jpe?g|pbm)$/i.test(file.name)) return draftOfPicture(file, signal);
  return draftOfContent({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) }, signal, kind);
}
