import type { Budget } from "../../../base/budget.ts";
import type { Random } from "../../../base/random.ts";
import type { Stats } from "../../../base/stats.ts";
import { Brancher } from "./brancher.ts";
import { Domains, LEVEL_WORDS } from "./domains.ts";
import type { Network } from "./network.ts";

/** "unknown" means that the nodes ran out first. */
export type Outcome = "filled" | "none" | "unknown";

/** Leaves one slot only some words: `kept` gives the bits for each block. */
export interface Restriction {
  slot: number;
  kept(block: number): number;
}

const LEVEL_BITS = LEVEL_WORDS * 32;
const FIRST_RESTART = 100;
const RESTART_GROWTH = 1.1;

/**
 * A complete search that decides one letter at a time. A failure jumps back to the last decision that had a part in it
 * and rules that letter out. Restarts grow ever further apart, so one run in the end is long enough for a proof.
 */
export class Filler {
  readonly domains: Domains;
  readonly brancher: Brancher;
  nodes = 0;
  private readonly possible: boolean;
  /** By level: the decision's cell, and its digit's bit. */
  private readonly cells: Int32Array;
  private readonly bits: Int32Array;
  private readonly levels = new Int32Array(LEVEL_WORDS);
  private depth = 0;
  private consistent = false;
  private failuresLeft = 0;
  private restartGap = 0;

  constructor(
    readonly network: Network,
    readonly random: Random,
    private readonly budget: Budget,
    private readonly stats: Stats,
  ) {
    this.domains = new Domains(network);
    this.brancher = new Brancher(network, this.domains, random);
    this.cells = new Int32Array(network.cellCount);
    this.bits = new Int32Array(network.cellCount);
    this.possible = this.domains.propagate();
    if (!this.possible) this.brancher.noteFailure();
    this.domains.save(0);
  }

  /** Starts afresh under these restrictions. False if the crossings alone show that there is no fill. */
  begin(restrictions: readonly Restriction[] = []): boolean {
    const { domains } = this;
    this.budget.check();
    domains.restore(0, true);
    this.depth = 0;
    this.failuresLeft = this.restartGap = FIRST_RESTART;
    if (this.possible) for (const { slot, kept } of restrictions) domains.narrowSlot(slot, kept);
    this.consistent = this.possible && domains.propagate();
    return this.consistent;
  }

  /** Looks for a fill under these restrictions, making at most this many decisions. */
  find(restrictions: readonly Restriction[] = [], nodes = Infinity): Outcome {
    return this.begin(restrictions) ? this.resume(nodes) : "none";
  }

  /** After a fill, the next. No fill comes twice, since there are no more restarts. */
  next(nodes = Infinity): Outcome {
    this.failuresLeft = Infinity;
    this.domains.conflict.fill(-1);
    this.consistent = false;
    return this.resume(nodes);
  }

  /** Goes on from where the nodes ran out. */
  resume(nodes = Infinity): Outcome {
    const before = this.nodes;
    try {
      return this.run(before + nodes);
    } finally {
      this.stats.guesses = (this.stats.guesses ?? 0) + this.nodes - before;
    }
  }

  /** After a fill: each slot's word. */
  words(): Int32Array {
    return Int32Array.from(this.network.slots, (_, slot) => this.domains.firstWord(slot));
  }

  private run(lastNode: number): Outcome {
    const { domains, brancher } = this;
    for (;;) {
      if (!this.consistent) {
        if (!this.jumpBack()) return "none";
      } else {
        if (this.failuresLeft <= 0) this.restart();
        const cell = brancher.chooseCell();
        if (cell < 0) return "filled";
        if (this.nodes >= lastNode) return "unknown";
        this.decide(cell, 1 << brancher.chooseDigit(cell));
      }
      this.budget.tick(16);
      this.consistent = domains.propagate();
      if (!this.consistent) {
        brancher.noteFailure();
        this.failuresLeft--;
      }
    }
  }

  private decide(cell: number, bit: number): void {
    const level = this.depth++;
    this.nodes++;
    this.domains.save(level + 1);
    this.cells[level] = cell;
    this.bits[level] = bit;
    this.levels.fill(0);
    this.levels[(level % LEVEL_BITS) >> 5] = 1 << level;
    this.domains.narrowCell(cell, bit, this.levels);
  }

  /** False if no decision had a part in the failure. */
  private jumpBack(): boolean {
    const { domains } = this;
    const { conflict } = domains;
    let level = this.depth - 1;
    while (level >= 0 && (conflict[(level % LEVEL_BITS) >> 5] & (1 << level)) === 0) level--;
    if (level < 0) return false;
    // Deeper down, the bit may also stand for an earlier level.
    if (level < LEVEL_BITS) conflict[level >> 5] &= ~(1 << level);
    domains.restore(level + 1);
    this.depth = level;
    const cell = this.cells[level];
    domains.narrowCell(cell, domains.masks[cell] & ~this.bits[level], conflict);
    return true;
  }

  private restart(): void {
    this.restartGap *= RESTART_GROWTH;
    this.failuresLeft = this.restartGap;
    this.stats.restarts = (this.stats.restarts ?? 0) + 1;
    this.brancher.noteRestart();
    if (this.depth > 0) this.domains.restore(1);
    this.depth = 0;
  }
}
