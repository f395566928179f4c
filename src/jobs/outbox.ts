import type { Finding } from "../api/results.ts";
import type { Stats } from "../base/stats.ts";
import type { LeafResult } from "../present/booklet.ts";
import type { Channel, Mark } from "../present/delivery.ts";
import type { JobEvent, Parcel } from "./job.ts";

/** A working thread's link to whoever gave it the job. */
export interface Link {
  /** May block until the reader catches up. */
  send(parcel: Parcel): void;
  interrupted(): boolean;
  /** Says which puzzle is in hand, so that only that one is blamed if the thread is lost. */
  begin?(index: number): void;
}

/** What a thread may `begin` other than a puzzle. No time limit applies to starting up. */
export const READING = -1;
export const UNTIMED = -2;
/** The picture of all a job's puzzles, for which each has its time again. */
export const DRAWING = -3;

const FULL_WEIGHT = 1 << 16;
const EVENT_WEIGHT = 1 << 10;
const LONGEST_WAIT_MS = 25;
/** The first few events of a live job leave at once, since the work may not look up again for a long time. */
const PROMPT_EVENTS = 64;

/** Roughly its size in bytes. */
export function weightOf(event: JobEvent): number {
  if (event.type === "output") return event.data.length;
  const leaf = event.type === "result" ? (event.result as Partial<LeafResult>).leaf : undefined;
  return EVENT_WEIGHT + (leaf ? leaf.puzzle.length + leaf.answer.length : 0);
}

/** Adds up the statistics of many puzzles. Depths and peaks are kept as the greatest. */
export function mergeStats(total: Stats, more: Stats): void {
  for (const [name, value] of Object.entries(more)) {
    const before = total[name] ?? 0;
    total[name] = /depth|^max|peak/i.test(name) ? Math.max(before, value) : before + value;
  }
}

/** Gathers events into parcels. The work is synchronous and no timer can fire, so it calls `pump` as it goes. */
export class Outbox {
  private events: JobEvent[] = [];
  private weight = 0;
  private statuses: Record<string, number> | undefined;
  private stats: Stats | undefined;
  /** Events that only matter until the next of their sort. */
  private readonly latest = new Map<string, JobEvent>();
  private sentAt = performance.now();
  private talliedAt = this.sentAt;
  private promptLeft: number;
  /** A puzzle that has "left in part" is sent whole once it ends, or a retry after a lost thread would repeat that part. */
  private output: "tallied" | "written" | "left in part" = "tallied";

  constructor(
    private readonly link: Link,
    live: boolean,
  ) {
    this.promptLeft = live ? PROMPT_EVENTS : 0;
  }

  /** Time spent before this, on loading code, says nothing of how fast puzzles go. */
  startClock(): void {
    this.talliedAt = performance.now();
  }

  add(event: JobEvent): void {
    this.events.push(event);
    // A result leaves with its tally, or it would be given again if the thread were lost between them.
    if (event.type === "result") this.weight += weightOf(event);
    else this.added(weightOf(event));
  }

  replace(sort: string, event: JobEvent): void {
    this.latest.set(sort, event);
    this.added(0);
  }

  found(finding: Finding): void {
    if (finding.type === "count") this.replace("count", { type: "finding", finding });
    else this.add({ type: "finding", finding });
  }

  mark(mark: Mark): void {
    this.latest.set(mark, { type: "mark", mark });
  }

  /** Bytes are given away: the caller may not use them again. */
  write(channel: Channel, data: string | Uint8Array): void {
    if (data.length === 0) return;
    const last = this.events.at(-1);
    if (typeof data !== "string") {
      // A view would carry its whole buffer across, and that may be a kernel's memory.
      const isView = data.byteLength !== data.buffer.byteLength;
      this.events.push({ type: "output", channel, data: isView ? new Uint8Array(data) : data });
    } else if (last?.type === "output" && last.channel === channel && typeof last.data === "string") {
      last.data += data;
    } else this.events.push({ type: "output", channel, data });
    this.weight += data.length;
    if (this.output === "tallied") this.output = "written";
  }

  /** Marks the end of one or more puzzles. What was written for them leaves together with this. */
  tally(status: string, count: number, stats?: Stats): void {
    if (this.output === "left in part") this.weight += FULL_WEIGHT;
    this.output = "tallied";
    this.statuses ??= {};
    this.statuses[status] = (this.statuses[status] ?? 0) + count;
    if (!stats) return;
    this.stats ??= {};
    mergeStats(this.stats, stats);
  }

  /** Call after writing something that a person is waiting to see. */
  added(weight = 0): void {
    this.weight += weight;
    if (this.promptLeft-- > 0) this.flush();
    else this.pump();
  }

  pump(): void {
    if (this.events.length === 0 && this.latest.size === 0 && !this.statuses) return;
    if (this.weight >= FULL_WEIGHT || performance.now() - this.sentAt >= LONGEST_WAIT_MS) this.flush();
  }

  flush(last?: true): void {
    const { weight, statuses, stats } = this;
    const events = [...this.latest.values(), ...this.events];
    if (statuses) {
      events.push({ type: "tally", statuses, stats, seconds: (performance.now() - this.talliedAt) / 1000 });
      this.startClock();
    }
    if (this.output === "written") this.output = "left in part";
    this.events = [];
    this.latest.clear();
    this.weight = 0;
    this.statuses = undefined;
    this.stats = undefined;
    this.link.send({ events, weight, last });
    this.sentAt = performance.now();
  }
}
