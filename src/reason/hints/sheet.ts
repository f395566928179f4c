import type { Entry, Finding, Past } from "./finding.ts";
import { type Claim, fails, holds, isValue, type Option, optionOf, type Spot, type Spots } from "./spots.ts";

const NEVER = 2 ** 31 - 1;
const FROM_THE_START = -1;

/** What a player has written down, in order. The last entries can be rubbed out. */
export class Sheet {
  readonly entries: Entry[] = [];
  /** By option: 1 while it is possible. */
  readonly open: Uint8Array;
  /** By spot: how many options are open. */
  readonly left: Int32Array;
  /** Spots of the answer that have more than one. */
  unsettled: number;
  private readonly closedBy: Int32Array;
  private readonly settledBy: Int32Array;

  constructor(readonly spots: Spots) {
    this.open = new Uint8Array(spots.owners.length).fill(1);
    this.closedBy = new Int32Array(spots.owners.length).fill(NEVER);
    this.left = Int32Array.from(spots.all, ({ first, end }) => end - first);
    this.settledBy = this.left.map((count) => (count === 1 ? FROM_THE_START : NEVER));
    this.unsettled = spots.all.filter(({ role, index }) => role === "answer" && this.left[index] > 1).length;
  }

  write(finding: Finding): Entry {
    const { open, left } = this;
    const entry: Entry = { index: this.entries.length, finding, drops: [], values: [] };
    for (const option of finding.drops) {
      if (open[option] === 0) continue;
      const spot = this.spots.owners[option];
      if (left[spot.index] === 1) throw new Error(`a deduction leaves ${spot.name} no value`);
      open[option] = 0;
      this.closedBy[option] = entry.index;
      entry.drops.push(option);
      if (--left[spot.index] > 1) continue;
      this.settledBy[spot.index] = entry.index;
      entry.values.push(this.valueAt(spot));
      if (spot.role === "answer") this.unsettled--;
    }
    this.entries.push(entry);
    return entry;
  }

  /** Keeps only the first `count` entries. */
  rubOut(count: number): void {
    while (this.entries.length > count) {
      for (const option of (this.entries.pop() as Entry).drops) {
        const spot = this.spots.owners[option];
        this.open[option] = 1;
        this.closedBy[option] = NEVER;
        this.settledBy[spot.index] = NEVER;
        if (++this.left[spot.index] === 2 && spot.role === "answer") this.unsettled++;
      }
    }
  }

  /** Its first open option. */
  valueAt(spot: Spot): Option {
    return this.open.indexOf(1, spot.first);
  }

  optionsAt({ first, end }: Spot): Option[] {
    const options: Option[] = [];
    for (let option = first; option < end; option++) if (this.open[option] === 1) options.push(option);
    return options;
  }

  isSettled(option: Option): boolean {
    return this.left[this.spots.owners[option].index] === 1;
  }

  /** The finding that states a claim and nothing else. */
  stating(claim: Claim, rest: Omit<Finding, "drops">): Finding {
    const option = optionOf(claim);
    const drops = isValue(claim)
      ? this.optionsAt(this.spots.owners[option]).filter((other) => other !== option)
      : [option];
    return { drops, proves: [claim], ...rest };
  }

  readonly sourceOf = (claim: Claim): number => {
    const option = optionOf(claim);
    return isValue(claim) ? this.settledBy[this.spots.owners[option].index] : this.closedBy[option];
  };

  /** A spot's value is cited in place of an exclusion if it came no later, or before the entry `supposedAt`. */
  claimAgainst(option: Option, supposedAt = this.entries.length): Claim {
    const spot = this.spots.owners[option];
    const settledBy = this.settledBy[spot.index];
    if (settledBy >= supposedAt && settledBy !== this.closedBy[option]) return fails(option);
    const value = this.valueAt(spot);
    return this.spots.isRest(value) ? fails(option) : holds(value);
  }

  /** The sheet as it was before an entry, in a chain that starts at `supposedAt`. */
  before(index: number, supposedAt: number, freeBefore: number): Past {
    return {
      isOpen: (option) => this.closedBy[option] >= index,
      claimAgainst: (option) => this.claimAgainst(option, Math.min(index, supposedAt)),
      sourceOf: this.sourceOf,
      freeBefore,
      certainBefore: Math.min(index, supposedAt),
    };
  }
}

/** The exclusions that came before, and that leave a claimed value as its spot's last. */
export function earlierExclusions(spots: Spots, claim: Claim, past: Past): Claim[] {
  const { first, end } = spots.owners[optionOf(claim)];
  const exclusions: Claim[] = [];
  for (let option = first; isValue(claim) && option < end; option++) {
    if (!past.isOpen(option)) exclusions.push(fails(option));
  }
  return exclusions;
}
