import { counted } from "../../src/base/english.ts";
import { ownOptions, tasks } from "../engine/client.ts";
import { type Content, KINDS, type Kind, PuzzleError, problemOf } from "../engine/core.ts";
import { aboutKind, kindTitle } from "../shell/kinds.ts";
import { go } from "../shell/route.ts";
import { loadScreen } from "../shell/screens.ts";
import { problemText } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { unpackLink } from "./link.ts";
import { addWork, findWork, isSound, parseWork } from "./store.ts";
import type { Draft } from "./work.ts";

const MOST_MEGABYTES = 50;

/** Shows a puzzle. Work already begun on the same one is taken up again, unless the draft brings its own state. */
export function openDraft(draft: Draft, { replace = false } = {}): void {
  const work = ((draft.state === undefined || draft.isExercise) && findWork(draft)) || addWork(draft);
  go([work.kind, work.id], { replace });
}

/** Pasted or dropped text: a puzzle, or a share link to any copy of the studio, with or without words around it. */
export async function draftOfText(text: string, signal?: AbortSignal, kind?: Kind): Promise<Draft> {
  const link = /#\/open\/(\w*)\/?([\w-]*)/.exec(text);
  return link ? unpackLink(link[1], link[2]) : draftOfContent(text, signal, kind);
}

async function draftOfContent(content: Content, signal?: AbortSignal, wanted?: Kind, index = 0): Promise<Draft> {
  const { kind, text, title, total, unreadable, losses = [] } = await tasks(signal).open(content, wanted, index);
  if (losses.length > 0)
    notify(`The studio does not keep all of this. It leaves out ${losses.join("; ")}.`, { tone: "warn", stays: true });
  if (unreadable > 0 && index === 0)
    notify(`${counted(unreadable, "puzzle")} here could not be read.`, { tone: "warn" });
  if (index + 1 < total) {
    const run = () =>
      draftOfContent(content, undefined, wanted, index + 1).then(openDraft, (error) =>
        notify(problemText(problemOf(error)), { tone: "bad" }),
      );
    notify(`This is puzzle ${index + 1} of ${total}.`, { action: { label: "Open the next", run } });
  }
  const name = typeof content === "object" && "data" in content ? content.name?.replace(/\.\w+$/, "") : undefined;
  return { kind, text, title: title || `${name || kindTitle(kind)}${total > 1 ? ` ${index + 1}` : ""}` };
}

/** What "With my progress" downloaded. */
async function draftOfSave(file: File): Promise<Draft> {
  const work = parseWork("", await file.text());
  if (!isSound(work)) throw new PuzzleError(`this saved work ${work.damage}`, { file: file.name });
  const { kind, title, text, options = {}, state, isDesign } = work;
  return { kind, title, text, options: ownOptions(kind, options), state, isDesign };
}

export async function draftOfFile(file: File, signal?: AbortSignal, kind?: Kind): Promise<Draft> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new PuzzleError(`the studio opens files of up to ${MOST_MEGABYTES} MB`, { file: file.name });
  }
  if (/\.cluewright$/i.test(file.name)) return draftOfSave(file);
  if (/\.(pdf|docx?|odt|rtf)$/i.test(file.name)) {
    throw new PuzzleError("documents cannot be read", { file: file.name, fix: "copy the puzzle's text, and paste it" });
  }
  const taker = KINDS.find((one) => aboutKind(one).files?.test(file.name));
  const fromFile = taker && (await loadScreen(taker)).fromFile;
  if (fromFile) return fromFile(file, signal);
  if (/\.(gz|tgz|zip|7z|rar|tar)$/i.test(file.name)) {
    const fix = "unpack it first, or if it is a word list, load it in a crossword's Word list panel";
    throw new PuzzleError("archives cannot be read", { file: file.name, fix });
  }
  return draftOfContent({ name: file.name, data: new Uint8Array(await file.arrayBuffer()) }, signal, kind);
}
