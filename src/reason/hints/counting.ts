// Counting steps: all that some counts still need must come from others, which have just that much room.

import type { Budget } from "../../base/budget.ts";
import { fileUnder } from "../../base/lists.ts";
import { countingEffort } from "./efforts.ts";
import type { Finding, Tally } from "./finding.ts";
import type { Sheet } from "./sheet.ts";
import { holds, type Option } from "./spots.ts";

/** A count as it stands. */
interface Live {
  tally: Tally;
  index: number;
  undecided: Option[];
  need: number;
  room: number;
  isUsed: boolean;
}

/** How many counts may need, and how many may give room, from the easiest. */
const SIZES = [
  [1, 1],
  [1, 2],
  [2, 2],
  [3, 3],
  [4, 4],
  [5, 5],
];
const NODES_FOR_A_START = 600;
const NODES_FOR_A_SIZE = 30_000;

/** A search on the sheet as it is now. */
export class Counting {
  private readonly lives: Live[] = [];
  private readonly holders = new Map<Option, Live[]>();
  private readonly isNeeded: Uint8Array;
  private readonly coverage: Uint8Array;
  private readonly bases: Live[] = [];
  private readonly covers: Live[] = [];
  /** Options that no cover has, each of which gives room for one. */
  private readonly loose: Option[] = [];
  private sizesTried = 0;
  private nodesLeft = 0;

  constructor(
    private readonly sheet: Sheet,
    counts: readonly Tally[],
    private readonly budget: Budget,
  ) {
    const { spots } = sheet;
    this.isNeeded = new Uint8Array(spots.owners.length);
    this.coverage = new Uint8Array(spots.owners.length);
    for (const tally of counts) this.enter(tally);
    for (const { first, end, hasRest, index } of spots.all) {
      if (end - first <= 2 || hasRest || sheet.left[index] === 1) continue;
      this.enter({
        rule: undefined,
        members: Array.from({ length: end - first }, (_, at) => first + at),
        least: 1,
        most: 1,
      });
    }
  }

  /** The easiest that costs at most `most`. Sizes that an earlier call tried are not tried again. */
  easiest(most: number): Finding | undefined {
    for (; this.sizesTried < SIZES.length; this.sizesTried++) {
      const [bases, covers] = SIZES[this.sizesTried];
      if (countingEffort(bases + covers) > most) break;
      const starts = this.lives.filter(({ need }) => need > 0);
      for (const start of starts) {
        const nodes = Math.min(NODES_FOR_A_START, Math.max(40, NODES_FOR_A_SIZE / starts.length));
        this.nodesLeft = nodes;
        const found = this.withBase(start, () => this.grow(bases, covers, -start.need));
        this.budget.tick(nodes - this.nodesLeft);
        if (found) return found;
      }
    }
    return undefined;
  }

  private enter(tally: Tally): void {
    const { sheet } = this;
    const possible = tally.members.filter((member) => sheet.open[member] === 1);
    const undecided = possible.filter((member) => !sheet.isSettled(member));
    const sure = possible.length - undecided.length;
    if (undecided.length < 2) return;
    const live = {
      tally,
      index: this.lives.length,
      undecided,
      need: tally.least - sure,
      room: tally.most - sure,
      isUsed: false,
    };
    this.lives.push(live);
    for (const option of undecided) fileUnder(this.holders, option, live);
  }

  /** `slack` is the room so far, less the need. */
  private grow(mostBases: number, mostCovers: number, slack: number): Finding | undefined {
    if (this.nodesLeft-- <= 0 || (mostBases === 1 && slack > 0)) return undefined;
    for (const { undecided } of this.bases) {
      for (const option of undecided)
        if (this.coverage[option] === 0) return this.cover(option, mostBases, mostCovers, slack);
    }
    if (slack === 0) return this.finding();
    if (this.bases.length === mostBases) return undefined;
    for (const base of new Set(this.spare().flatMap((option) => this.holders.get(option) ?? []))) {
      if (base.isUsed || base.need <= 0 || base.index < this.bases[0].index) continue;
      if (base.undecided.some((option) => this.isNeeded[option] === 1)) continue;
      const found = this.withBase(base, () => this.grow(mostBases, mostCovers, slack - base.need));
      if (found) return found;
    }
    return undefined;
  }

  private cover(option: Option, mostBases: number, mostCovers: number, slack: number): Finding | undefined {
    const { covers, coverage, loose } = this;
    const isSingle = mostBases === 1;
    for (const cover of covers.length < mostCovers ? (this.holders.get(option) ?? []) : []) {
      if (cover.isUsed || cover.room >= cover.undecided.length) continue;
      if (!isSingle && (cover.need !== cover.room || cover.undecided.some((other) => coverage[other] > 0))) continue;
      cover.isUsed = true;
      covers.push(cover);
      for (const other of cover.undecided) coverage[other]++;
      const found = this.grow(mostBases, mostCovers, slack + cover.room);
      for (const other of cover.undecided) coverage[other]--;
      covers.pop();
      cover.isUsed = false;
      if (found) return found;
    }
    if (!isSingle) return undefined;
    loose.push(option);
    coverage[option]++;
    const found = this.grow(mostBases, mostCovers, slack + 1);
    coverage[option]--;
    loose.pop();
    return found;
  }

  private withBase(base: Live, search: () => Finding | undefined): Finding | undefined {
    base.isUsed = true;
    this.bases.push(base);
    for (const option of base.undecided) this.isNeeded[option] = 1;
    const found = search();
    for (const option of base.undecided) this.isNeeded[option] = 0;
    this.bases.pop();
    base.isUsed = false;
    return found;
  }

  private spare(): Option[] {
    return this.covers.flatMap(({ undecided }) => undecided.filter((option) => this.isNeeded[option] === 0));
  }

  private finding(): Finding | undefined {
    const { sheet, loose } = this;
    const others = loose.flatMap((option) =>
      sheet.optionsAt(sheet.spots.owners[option]).filter((other) => other !== option),
    );
    const drops = [...this.spare(), ...others];
    if (drops.length === 0 || this.covers.length === 0) return undefined;
    const [bases, covers] = [this.bases, this.covers].map((lives) => lives.map(({ tally }) => tally));
    const closed = bases.flatMap(({ members }) => members.filter((member) => sheet.open[member] === 0));
    const sure = covers.flatMap(({ members }) =>
      members.filter((member) => sheet.open[member] === 1 && sheet.isSettled(member)),
    );
    return {
      method: "counting",
      drops,
      effort: countingEffort(bases.length + covers.length),
      premises: [...closed.map((option) => sheet.claimAgainst(option)), ...sure.map(holds)],
      proves: loose.map(holds),
      counting: { bases, covers, need: this.bases.reduce((sum, { need }) => sum + need, 0) },
      rules: [
        ...new Set([...bases, ...covers].flatMap(({ rule }) => (rule && rule.role !== "background" ? rule : []))),
      ],
    };
  }
}
