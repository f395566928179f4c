import type { Rule } from "../../model/model.ts";
import { type Check, type Finding, NOTHING, type Past, type Tally } from "./finding.ts";
import { earlierExclusions } from "./sheet.ts";
import { type Claim, holds, type Option, type Spot, type Spots } from "./spots.ts";

/** From `least` to `most` of these options hold: a clue's number, a clause, or one value in a row. */
export class Count implements Check, Tally {
  readonly scope: Spot[];
  readonly isWide = false;

  constructor(
    private readonly spots: Spots,
    readonly rule: Rule | undefined,
    readonly members: readonly Option[],
    readonly least: number,
    readonly most: number,
    /** Whether it is one value's part of a rule that values differ. */
    readonly isOfDistinct = false,
  ) {
    this.scope = members.map((member) => spots.owners[member]);
  }

  look(open: Uint8Array): readonly Finding[] {
    const { members, scope } = this;
    let [possible, sure] = [0, 0];
    for (let at = 0; at < members.length; at++) {
      if (open[members[at]] === 0) continue;
      possible++;
      if (isAlone(open, scope[at], members[at])) sure++;
    }
    const isBroken = sure > this.most || possible < this.least;
    if (!isBroken && (possible === sure || (sure < this.most && possible > this.least))) return NOTHING;
    const method = (isBroken ? sure > this.most : sure === this.most) ? "full" : "short";
    const drops: Option[] = [];
    for (let at = 0; at < members.length && !isBroken; at++) {
      const member = members[at];
      if (open[member] === 0 || isAlone(open, scope[at], member)) continue;
      if (method === "full") drops.push(member);
      else for (let other = scope[at].first; other < scope[at].end; other++) if (other !== member) drops.push(other);
    }
    return [{ method, drops, isBroken, effort: 1, check: this }];
  }

  follow(open: Uint8Array): readonly Finding[] {
    return this.look(open);
  }

  isMet(open: Uint8Array): boolean {
    const possible = this.members.filter((member) => open[member] === 1);
    const sure = possible.filter((member) => isAlone(open, this.spots.owners[member], member));
    return sure.length >= this.least && possible.length <= this.most;
  }

  grounds({ method, isBroken }: Finding, claims: readonly Claim[], past: Past): Claim[] {
    const { members, scope } = this;
    const earliest = (facts: Claim[], count: number) =>
      facts.sort((a, b) => past.sourceOf(a) - past.sourceOf(b)).slice(0, count + (isBroken ? 1 : 0));
    if (method === "short") {
      const closed = members.filter((member) => !past.isOpen(member));
      return earliest(closed.map(past.claimAgainst), members.length - this.least);
    }
    const sure = members.filter((member, at) => wasAlone(past, scope[at], member));
    return [
      ...earliest(sure.map(holds), this.most),
      ...claims.flatMap((claim) => earlierExclusions(this.spots, claim, past)),
    ];
  }
}

export function isAlone(open: Uint8Array, { first, end }: Spot, member: Option): boolean {
  for (let option = first; option < end; option++) if (open[option] === 1 && option !== member) return false;
  return true;
}

export function wasAlone(past: Past, { first, end }: Spot, member: Option): boolean {
  for (let option = first; option < end; option++) if (past.isOpen(option) !== (option === member)) return false;
  return true;
}
