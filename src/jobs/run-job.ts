import { createContext, type Platform } from "../api/context.ts";
import { answer } from "../api/verbs/answer.ts";
import { generateOne } from "../api/verbs/generate.ts";
import { Task, tunedSearch } from "../api/verbs/task.ts";
import { Stopped } from "../base/budget.ts";
import { type Place, PuzzleError } from "../base/errors.ts";
import { intake } from "../base/intake.ts";
import { deriveSeed } from "../base/random.ts";
import { type Entry, type Identify, readEntries } from "../kits/entries.ts";
import type { Context, Kit } from "../kits/kit.ts";
import { holdsLinks } from "../kits/link-lines.ts";
import { refuseUnused } from "../kits/options.ts";
import type { Kind } from "../kits/registry.ts";
import { holdsResults } from "../kits/result-lines.ts";
import { type BookletOrder, type Delivery, PICTURE_FORMATS, Refusal, type Setting } from "../present/delivery.ts";
import type { Job, Result } from "./job.ts";
import { DRAWING, type Link, Outbox, READING, UNTIMED } from "./outbox.ts";
import { sendResults } from "./send-results.ts";
import { problemOf, Unfinished } from "./unfinished.ts";

/** What differs between the threads that run jobs. */
export interface Workplace {
  platform: Platform;
  identify: Identify;
  /** Needed only for jobs that ask for `printing`. */
  printer?(setting: Setting): Promise<Delivery>;
  picture?: Setting["picture"];
}

/** A long file whose puzzles are shared out by index would otherwise be read again for each share. */
let lastRead: { key: number; puzzles: Entry[] } | undefined;

class JobRun {
  private readonly outbox: Outbox;
  private readonly setting: Setting;
  private delivery: Delivery | undefined;
  private readonly hooks;

  constructor(
    private readonly job: Job,
    private readonly link: Link,
    private readonly workplace: Workplace,
  ) {
    const outbox = new Outbox(link, job.live === true);
    this.outbox = outbox;
    this.setting = {
      job,
      outbox,
      many: job.input.type === "chunk",
      picture: workplace.picture,
      context: () => this.context(),
    };
    this.hooks = {
      lane: job.lane,
      interrupted() {
        outbox.pump();
        return link.interrupted();
      },
      warn: (message: string, place?: Place) => outbox.add({ type: "warning", message, place }),
      progress(message: string, fraction?: number) {
        if (job.live) outbox.replace("progress", { type: "progress", message, fraction });
      },
    };
  }

  async run(): Promise<void> {
    try {
      await this.answerAll();
    } catch (error) {
      if (error instanceof Refusal) this.outbox.add({ type: "refusal", problem: error.problem });
      else await this.deliver(undefined, this.failure(error));
    }
    this.outbox.flush(true);
  }

  private context(): Context {
    return createContext(this.job.options, this.workplace.platform, this.hooks);
  }

  private async answerAll(): Promise<void> {
    const { job, setting } = this;
    const kit = await this.loadKit();
    this.link.begin?.(READING);
    this.outbox.startClock();
    if (await this.answerInBulk(kit)) return;
    const context = this.context();
    const puzzles = await this.read(kit, context);
    const generating = job.verb === "generate";
    if (puzzles.length === 0) throw new PuzzleError("there is no puzzle here", { line: 1 });
    if (puzzles.length > 1 && (job.single || generating)) {
      throw new PuzzleError(`this holds ${puzzles.length} puzzles, where one is wanted`, {
        fix: generating ? "generate from one at a time" : "use batch() to answer each in turn",
      });
    }
    const total = generating ? (job.options.count ?? 1) : puzzles.length;
    setting.many ||= total > 1;
    this.outbox.add({ type: "read", kind: kit.kind as Kind, total });
    if (job.range) this.outbox.flush();

    const [from, to] = job.range ?? [0, total];
    for (let index = from; index < Math.min(to, total); index++) {
      this.link.begin?.(index);
      const entry = puzzles[generating ? 0 : index];
      const delivery = await this.deliveryFor(entry.kit);
      let { puzzle } = entry;
      const onMade = (made: unknown) => (puzzle = made);
      // A lone puzzle's time and statistics include its reading.
      const result = await this.answerOne(entry, index, setting.many ? this.context() : context, delivery, onMade);
      if (result.status === "interrupted" && setting.many) break;
      await this.deliver(puzzle, result);
      if (this.link.interrupted() || (generating && result.status === "error")) break;
    }
    this.link.begin?.(UNTIMED);
    // What was found must not be lost with a drawing that takes too long.
    if (job.printing?.format) this.outbox.flush();
    await this.delivery?.end?.(() => this.link.begin?.(DRAWING));
  }

  private async loadKit(): Promise<Kit> {
    const { job, setting } = this;
    const { input } = job;
    if (input.type === "model") {
      const { MODEL_OPTIONS, modelKit } = await import("../kits/built-model.ts");
      refuseUnused(job.options, MODEL_OPTIONS, "a built model");
      setting.kit = modelKit;
      return setting.kit;
    }
    const source = input.type === "chunk" ? input : intake(input.type === "file" ? input : "");
    setting.source = source;
    const card = this.workplace.identify(source, { ...job.options, kind: input.kind ?? job.options.kind });
    setting.kit = await card.load();
    return setting.kit;
  }

  private async read(kit: Kit, context: Context): Promise<Entry[]> {
    const { input } = this.job;
    if (input.type === "model")
      return [{ kit, puzzle: (await import("../model/transfer.ts")).unpackModel(input.model) }];
    if (input.type === "kind" || !this.setting.source) return [{ kit, puzzle: undefined }];
    const key = input.type === "file" ? input.key : undefined;
    if (lastRead && lastRead.key === key) return lastRead.puzzles;
    const puzzles = await readEntries(this.setting.source, kit, context, this.workplace.identify);
    lastRead = key !== undefined && puzzles.length > 1 ? { key, puzzles } : undefined;
    return puzzles;
  }

  /** A delivery speaks for one kit, so a puzzle of another kind gets a new one. */
  private deliveryFor(kit: Kit): Promise<Delivery> {
    if (kit !== this.setting.kit) {
      if (this.job.printing?.format) {
        throw new Refusal("puzzles of several kinds cannot go into one file", {
          fix: "make a booklet with `cluewright print`",
        });
      }
      this.setting.kit = kit;
      this.delivery = undefined;
    }
    return this.openDelivery();
  }

  private async answerInBulk(kit: Kit): Promise<boolean> {
    const { verb, input, printing, options, range } = this.job;
    const answerChunk = tunedSearch(kit, options)?.bulk;
    if (!answerChunk || input.type !== "chunk" || !printing || printing.format || range) return false;
    if (options.stats || holdsResults(input) || holdsLinks(input, options)) return false;
    if (printing.style === "terminal" && verb !== "check" && verb !== "count") return false;
    try {
      const bulk = await answerChunk(verb, input, printing.style === "json" ? "json" : "plain", this.context());
      if (!bulk) return false;
      this.outbox.write("out", bulk.output);
      for (const [status, count] of Object.entries(bulk.statuses)) if (count > 0) this.outbox.tally(status, count);
      return true;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      // The time limit is for each puzzle, so a chunk that outlasts it is answered one puzzle at a time.
      return error.reason === "interrupted";
    }
  }

  private async answerOne(
    { kit, puzzle, ruleText }: Entry,
    index: number,
    context: Context,
    delivery: Delivery,
    onMade: (puzzle: unknown) => void,
  ): Promise<Result> {
    const { verb, options, booklet } = this.job;
    try {
      if (puzzle instanceof PuzzleError) throw puzzle;
      if (verb === "generate")
        return await generateOne(kit, context, deriveSeed(options.seed ?? 0, index), puzzle, onMade);
      const format = verb === "convert" ? (options.to ?? "") : "";
      const isPicture = PICTURE_FORMATS.includes(format);
      if (ruleText && (booklet || isPicture || format === "html")) {
        await new Task(kit, puzzle, context, { ruleText }).passOverRuleText();
        context.warn(`this rule text was not read: ${JSON.stringify(ruleText.text)}`);
      }
      if (booklet) return await this.leaf(kit, puzzle, index, context, booklet);
      const converted = { kind: kit.kind as Kind, status: "converted", format } as const;
      const unread = ruleText && { unread: ruleText.text };
      if (isPicture) {
        const { drawPicture } = await import("../present/picture.ts");
        return { ...converted, data: await drawPicture([kit.draw(puzzle, {})], format, this.setting), ...unread };
      }
      if (format === "html") {
        const { writePage } = await import("../present/playable.ts");
        return { ...converted, ...(await writePage(kit, puzzle, this.setting)), ...unread };
      }
      return await answer(verb, kit, puzzle, context, { ...delivery.start(puzzle), answer: this.job.answer, ruleText });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return this.failure(error);
    }
  }

  private async leaf(kit: Kit, puzzle: unknown, index: number, context: Context, order: BookletOrder): Promise<Result> {
    const { leafOf } = await import("../present/booklet.ts");
    const lasting = (timeout: number) =>
      createContext({ ...this.job.options, timeout }, this.workplace.platform, this.hooks);
    const result = await leafOf(kit, puzzle, order, context, lasting);
    return { ...result, file: this.setting.source?.name, number: this.setting.many ? index + 1 : undefined };
  }

  private failure(error: unknown): Result {
    const unfinished = new Unfinished(this.job);
    unfinished.kind = (this.setting.kit?.kind as Kind | undefined) ?? unfinished.kind;
    return unfinished.result(error instanceof Stopped ? error.reason : problemOf(error));
  }

  private async openDelivery(): Promise<Delivery> {
    const { printer } = this.workplace;
    this.delivery ??= this.job.printing && printer ? await printer(this.setting) : sendResults(this.job, this.outbox);
    return this.delivery;
  }

  private async deliver(puzzle: unknown, given: Result): Promise<void> {
    const delivery = this.delivery ?? (await this.openDelivery());
    let result = given;
    try {
      await delivery.finish(puzzle, result);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      result = this.failure(error);
      await delivery.finish(undefined, result);
    }
    const nothing = result.status === "exact" && "count" in result && result.count === 0;
    this.outbox.tally(nothing ? "none" : result.status, 1, "stats" in result ? result.stats : undefined);
    this.outbox.pump();
  }
}

/** Reads, answers and reports one job. Whatever goes wrong with a puzzle becomes that puzzle's result. */
export function runJob(job: Job, link: Link, workplace: Workplace): Promise<void> {
  return new JobRun(job, link, workplace).run();
}
