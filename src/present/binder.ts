import { LARGE_PRINT, type PrintOptions } from "../api/print-options.ts";
import { Budget, Stopped } from "../base/budget.ts";
import { type Place, placing } from "../base/errors.ts";
import { Book } from "../draw/paper/book.ts";
import type { Item } from "../draw/paper/flow.ts";
import { TO_READ, TO_WRITE_IN } from "../draw/paper/pages.ts";
import type { Press } from "../draw/paper/press.ts";
import type { Part } from "../draw/scene.ts";
import type { LeafResult } from "./booklet.ts";

interface Entry {
  heading: string;
  /** How a warning names it. */
  which: string;
  file?: string;
  secondsLeft: number;
}

/** The least cell to write in, in multiples of the least size of text. */
const HANDWRITING = 1.7;
const LONGEST_STINT_MS = 30;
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

const saying = (flaw: string): Part => ({ type: "lines", lines: [`This puzzle ${flaw}.`] });

/** Sets each puzzle as it comes, and then the answers. `keep` holds an answer until then, and gives a way to get it back. */
export class Binder {
  count = 0;
  /** Some puzzle or answer ran out of time on its way to the page. */
  hasGaps = false;
  /** Every puzzle so far has one solution, and is drawn. */
  isProper = true;
  private readonly book: Book;
  private readonly answers: (Entry & { answer(): string; flaw?: string })[] = [];
  /** Those that were printed last. */
  private rules: string | undefined;

  constructor(
    press: Press,
    private readonly settings: PrintOptions,
    private readonly onWarning: (message: string, place?: Place) => void,
    private readonly keep = (answer: string) => () => answer,
  ) {
    const { title, perPage = 1, largePrint, minFont = largePrint ? LARGE_PRINT : 0 } = settings;
    this.book = new Book(press, { ...settings, minFont, warn: onWarning });
    // Whoever needs large print writes large too.
    const [comfortable, least] = TO_WRITE_IN.ruled.map((cell) => Math.max(cell, HANDWRITING * minFont));
    this.book.startSection(title, perPage, { ...TO_WRITE_IN, ruled: [comfortable, least] });
  }

  /** A puzzle whose thread had to be ended has no leaf. */
  add({ status, leaf, file, number }: Pick<LeafResult, "status"> & Partial<LeafResult>): void {
    const name = leaf?.noun ?? /([^/\\]+)\.snt$/.exec(file ?? "")?.[1] ?? "Puzzle";
    const which = `puzzle ${++this.count} of the book${number ? ` (number ${number} in this file)` : ""}`;
    const entry = {
      heading: `${this.count}. ${leaf?.title || name}`,
      which,
      file,
      secondsLeft: leaf?.secondsLeft ?? 0,
    };
    if (status in FLAWS) this.warn(entry, FLAWS[status]);
    if (leaf?.caveat) this.warn(entry, leaf.caveat);
    const rules: Part[] = leaf?.rules && leaf.rules !== this.rules ? JSON.parse(leaf.rules) : [];
    // The rules say what they are for, unless the heading just above them does.
    const named = rules.map((part, at) =>
      at === 0 && part.type === "lines" ? { ...part, lines: [`${name}: ${part.lines[0]}`] } : part,
    );
    const told = rules.length > 0 ? { rules: leaf?.title ? named : rules, banner: named } : {};
    const parts = [...(leaf?.caveat ? [saying(leaf.caveat)] : []), ...JSON.parse(leaf?.puzzle ?? "[]")];
    const isDrawn = leaf !== undefined && this.set(entry, { parts, aside: leaf.level, ...told });
    if (isDrawn) this.rules = leaf.rules;
    else this.leaveGap(entry);
    this.isProper &&= isDrawn && !(status in FLAWS);
    if (this.settings.answers === "none") return;
    const answer = this.keep(isDrawn ? leaf.answer : "[]");
    const heading = leaf?.picture ? `${this.count}. ${leaf.picture}` : entry.heading;
    this.answers.push({ ...entry, heading, answer, flaw: FLAWS[status] ?? (isDrawn ? undefined : UNDRAWN) });
  }

  async finish(signal?: AbortSignal): Promise<void> {
    const { title, perPage = 1, answersPerPage = Math.max(perPage, FEWEST_ANSWERS_PER_PAGE) } = this.settings;
    this.book.startSection(title ? `${title}: Answers` : "Answers", answersPerPage, TO_READ);
    let rested = performance.now();
    for (const { answer, flaw, ...entry } of this.answers) {
      if (signal?.aborted) return;
      if (!this.set(entry, { parts: [...(flaw ? [saying(flaw)] : []), ...JSON.parse(answer())] })) this.leaveGap(entry);
      if (performance.now() - rested < LONGEST_STINT_MS) continue;
      // Lets Ctrl-C be heard during a long book.
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    this.book.finish();
  }

  /** False if the entry's time ran out first. */
  private set(entry: Entry, item: Item): boolean {
    const budget = new Budget(Math.max(entry.secondsLeft, LEAST_DRAWING_SECONDS));
    try {
      placing({ file: entry.file }, () => this.book.add({ ...item, heading: entry.heading }, budget));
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
    this.onWarning(`${which} ${flaw}`, { file });
  }
}
