import { contentLines, intake, OPENING_FENCE } from "../../base/intake.ts";
import type { Input, Job } from "../../jobs/job.ts";
import type { KitCard } from "../../kits/kit.ts";
import { identify, type Kind } from "../../kits/registry.ts";
import type { Blocks } from "../blocks.ts";
import { LARGEST_FILE, tooLarge } from "../files.ts";
import { TextStream } from "./text-stream.ts";

/** Enough of a file to tell its kind, and whether it holds several puzzles. */
const HEAD = 1 << 17;
const PREAMBLE = 1 << 12;
const SMALLEST_CUT = 128;
/** Text in which no puzzle ends for this long is sent as it is, and its reader names the fault. */
const LONGEST_UNCUT = 1 << 24;

type Chunk = Extract<Input, { type: "chunk" }>;
type CutAt = NonNullable<KitCard["cutAt"]>;

function preambleOf(text: string): string {
  return text.slice(0, text.lastIndexOf("\n", PREAMBLE) + 1);
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The last cut within `size` characters or, failing that, within as few more as it takes. 0 if there is none. */
function cutNear(text: string, size: number, preamble: string, cutAt: CutAt): number {
  for (let reach = Math.max(size, SMALLEST_CUT); ; reach *= 2) {
    const cut = cutAt(text.slice(0, reach), preamble);
    if (cut > 0 || reach >= text.length) return cut;
  }
}

/** Cuts a long file into runs of whole puzzles, holding little more than one run at a time. */
export class Cutter {
  private firstLine = 1;
  private readonly preamble: string;
  private ended = false;

  constructor(
    private readonly name: string | undefined,
    private readonly card: KitCard<Kind>,
    private readonly blocks: Blocks,
    private readonly stream: TextStream,
    private text: string,
  ) {
    this.preamble = preambleOf(text);
  }

  /** About `size` characters of whole puzzles, or undefined at the end. */
  async next(size: number): Promise<Chunk | undefined> {
    const cutAt: CutAt = (text, preamble) => this.card.cutAt?.(text, preamble) ?? 0;
    await this.fill(size + PREAMBLE, true);
    let cut = cutNear(this.text, size, this.preamble, cutAt);
    while (cut === 0 && !this.ended && this.text.length < LONGEST_UNCUT) {
      await this.fill(this.text.length + 1, false);
      await this.fill(this.text.length * 2, true);
      cut = cutNear(this.text, size, this.preamble, cutAt);
    }
    // What follows the last puzzle goes with it, as it would in a short file.
    if (cut === 0 || (this.ended && cutNear(this.text.slice(cut), 0, this.preamble, cutAt) === 0))
      cut = this.text.length;

    const { name, firstLine } = this;
    const text = this.text.slice(0, cut);
    this.text = this.text.slice(cut);
    this.firstLine += countLines(text);
    if (this.ended && this.text === "" && contentLines({ text, firstLine }).length === 0) return undefined;
    const preamble = firstLine > 1 ? this.preamble : undefined;
    return { type: "chunk", name, kind: this.card.kind, text, firstLine, preamble };
  }

  private async fill(length: number, impatient: boolean): Promise<void> {
    while (!this.ended && this.text.length < length) {
      const block = await this.blocks.next(impatient);
      if (block === "idle") return;
      this.ended = block === "end";
      this.text += this.stream.decode(block === "end" ? undefined : block);
    }
  }
}

/** Undefined if the input is at fault. The worker will then read the whole file, and say what is wrong with it. */
function firstLook(bytes: Uint8Array, name: string | undefined, options: Job["options"], least: number) {
  const stream = new TextStream(bytes);
  const text = stream.decode(bytes);
  // A code block comes off only once the file is whole, and until then its kind could be mistaken.
  if (OPENING_FENCE.test(text)) return undefined;
  try {
    const card = identify({ name, text, bytes, firstLine: 1 }, options);
    const preamble = preambleOf(text);
    const last = card.cutAt?.(text, preamble) ?? 0;
    return { stream, text, card, isRun: last > 0 && (least === 1 || holdsTwo(card, text.slice(0, last), preamble)) };
  } catch {
    return undefined;
  }
}

function holdsTwo(card: KitCard, text: string, preamble: string): boolean {
  const start = text.trimEnd();
  const first = card.cutAt?.(start.slice(0, start.lastIndexOf("\n") + 1), preamble) ?? 0;
  return first > 0 && contentLines({ text: text.slice(first, first + HEAD), firstLine: 1 }).length > 0;
}

/**
 * Reads enough to choose: a cutter for a run of puzzles, or else all the bytes, with their kind if that has
 * been found. `cutting` is "eager" if the first puzzle in a pipe may be answered before anybody knows whether a second
 * follows.
 */
export async function openInput(
  name: string | undefined,
  blocks: Blocks,
  options: Job["options"],
  cutting: "never" | "batches" | "eager",
): Promise<Cutter | { data: Uint8Array; kind?: Kind }> {
  const parts: Uint8Array[] = [];
  let length = 0;
  let undecided = cutting !== "never";
  for (let impatient = false; ; ) {
    const block = await blocks.next(impatient);
    if (typeof block !== "string") length += parts[parts.push(block) - 1].length;
    if (length > LARGEST_FILE) throw tooLarge(name);
    let seen: ReturnType<typeof firstLook>;
    if (undecided && (typeof block === "string" || length >= HEAD)) {
      const least = block === "idle" && cutting === "eager" ? 1 : 2;
      seen = firstLook(Buffer.concat(parts), name, options, least);
      if (seen?.isRun) return new Cutter(name, seen.card, blocks, seen.stream, seen.text);
      undecided = length < HEAD;
    }
    if (block === "end") {
      const data = new Uint8Array(Buffer.concat(parts));
      return { data, kind: seen && seen.text === intake(data).text ? seen.card.kind : undefined };
    }
    impatient = undecided && block !== "idle";
  }
}
