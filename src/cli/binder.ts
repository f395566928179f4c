import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Budget, Stopped } from "../base/budget.ts";
import type { Part } from "../draw/scene.ts";
import { Book, type BookSettings } from "../node/pdf/book.ts";
import { TO_READ, TO_WRITE_IN } from "../node/pdf/pages.ts";
import { Spool } from "../node/spool.ts";
import type { LeafResult } from "../present/booklet.ts";
import { interruption } from "./process.ts";
import type { Report } from "./report.ts";

export interface BinderSettings extends Pick<BookSettings, "title" | "paper"> {
  perPage: number;
  answers: "back" | "none";
}

interface Entry {
  heading: string;
  /** How a warning names it. */
  which: string;
  file?: string;
  secondsLeft: number;
}

const FEWEST_ANSWERS_PER_PAGE = 6;
/** Enough to set any ordinary puzzle, which is worth printing even if checking it took all its time. */
const LEAST_DRAWING_SECONDS = 0.25;

/** What is wrong with a puzzle, as said on standard error and, in its answer's place, in the book. */
const FLAWS: Record<string, string> = {
  none: "has no solution",
  multiple: "has more than one solution",
  timeout: "could not be checked in the time allowed",
};
const UNDRAWN = "could not be drawn in the time allowed";

/** Left alone, V8 lets finished pages pile up to several times what is in use before it collects them. */
export function spareMemory(): void {
  setFlagsFromString("--heap-growing-percent=10 --semi-space-growth-factor=1");
}

const saying = (flaw: string): Part => ({ type: "lines", lines: [`This puzzle ${flaw}.`] });

/** Sets each puzzle as it comes, and keeps its answer on disk for the back, so that a book is never held in memory. */
export class Binder {
  count = 0;
  /** Some puzzle or answer ran out of time on its way to the page. */
  hasGaps = false;
  private readonly book: Book;
  private readonly spool = new Spool();
  private readonly answers: (Entry & { answer(): string; flaw?: string })[] = [];

  constructor(
    private readonly settings: BinderSettings,
    write: (bytes: Uint8Array) => void,
    private readonly report: Report,
  ) {
    const warn = (message: string) => report.take({ type: "warning", message });
    this.book = new Book({ ...settings, warn }, write);
    this.book.startSection(settings.title, settings.perPage, TO_WRITE_IN);
  }

  /** A puzzle whose thread had to be ended has no leaf. */
  add({ status, leaf, file, number }: Pick<LeafResult, "status"> & Partial<LeafResult>): void {
    const title = leaf?.title || (file?.endsWith(".snt") ? basename(file, ".snt") : (leaf?.noun ?? "Puzzle"));
    const which = `puzzle ${++this.count} of the book${number ? ` (number ${number} in this file)` : ""}`;
    const entry = { heading: `${this.count}. ${title}`, which, file, secondsLeft: leaf?.secondsLeft ?? 0 };
    if (status in FLAWS) this.warn(entry, FLAWS[status]);
    const isDrawn = leaf !== undefined && this.set(entry, JSON.parse(leaf.puzzle), leaf.level);
    if (!isDrawn) this.leaveGap(entry);
    if (this.settings.answers === "none") return;
    const answer = this.spool.keep(isDrawn ? leaf.answer : "[]");
    this.answers.push({ ...entry, answer, flaw: FLAWS[status] ?? (isDrawn ? undefined : UNDRAWN) });
  }

  async finish(): Promise<void> {
    const { title, perPage } = this.settings;
    const header = title ? `${title}: Answers` : "Answers";
    this.book.startSection(header, Math.max(perPage, FEWEST_ANSWERS_PER_PAGE), TO_READ);
    for (const { answer, flaw, ...entry } of this.answers) {
      if (interruption.aborted) return;
      if (!this.set(entry, [...(flaw ? [saying(flaw)] : []), ...JSON.parse(answer())])) this.leaveGap(entry);
      // Lets Ctrl-C be heard during a long book.
      await new Promise(setImmediate);
    }
    this.spool.close();
    this.book.finish();
  }

  /** False if the entry's time ran out first. */
  private set(entry: Entry, parts: Part[], aside?: string): boolean {
    const budget = new Budget(Math.max(entry.secondsLeft, LEAST_DRAWING_SECONDS));
    try {
      this.book.add({ heading: entry.heading, aside, parts }, budget);
    } catch (error) {
      if (error instanceof Stopped) return false;
      throw error;
    }
    entry.secondsLeft = budget.secondsLeft;
    return true;
  }

  private leaveGap(entry: Entry): void {
    this.hasGaps = true;
    this.warn(entry, UNDRAWN);
    this.book.add({ heading: entry.heading, parts: [saying(UNDRAWN)] });
  }

  private warn({ which, file }: Entry, flaw: string): void {
    this.report.take({ type: "warning", message: `${which} ${flaw}`, place: { file } });
  }
}
