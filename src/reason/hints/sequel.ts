import type { Rule } from "../../model/model.ts";
import { Count } from "./count.ts";
import { type Check, type Finding, NOTHING, type Past } from "./finding.ts";
import { earlierExclusions } from "./sheet.ts";
import { type Claim, holds, isValue, type Option, optionOf, type Spot, type Spots } from "./spots.ts";

/** Whatever value `own` has, unless it is exempt, one of the others is that much greater. */
export interface Succession {
  own: Spot;
  /** By the position of the value. */
  isExempt: readonly boolean[];
  others: readonly { spot: Spot; greaterBy: number }[];
}

/** "The next number is in a neighbour." Its spots have too many values for a table, and its exclusions are glances. */
export class Sequel implements Check {
  readonly scope: Spot[];
  readonly isWide = false;

  constructor(
    private readonly spots: Spots,
    readonly rule: Rule | undefined,
    private readonly succession: Succession,
  ) {
    this.scope = [succession.own, ...succession.others.map(({ spot }) => spot)];
  }

  look(open: Uint8Array): readonly Finding[] {
    const { own, isExempt } = this.succession;
    const drops: Option[] = [];
    let [left, last] = [0, own.first];
    for (let option = own.first; option < own.end; option++) {
      if (open[option] === 0) continue;
      left++;
      last = option;
      if (!isExempt[option - own.first] && !this.canFollow(option, open)) drops.push(option);
    }
    const places = left === 1 && !isExempt[last - own.first] ? this.placesAfter(last) : [];
    if (places.length > 0) return new PlaceAfter(this.spots, this.rule, places, last).look(open);
    if (drops.length === 0) return NOTHING;
    const isBroken = drops.length === left;
    return [{ method: "full", drops: isBroken ? [] : drops, isBroken, effort: 1, check: this }];
  }

  follow(open: Uint8Array): readonly Finding[] {
    return this.look(open);
  }

  isMet(open: Uint8Array): boolean {
    const { own, isExempt } = this.succession;
    return isExempt.every((isFree, at) => isFree || open[own.first + at] === 0);
  }

  grounds({ isBroken }: Finding, claims: readonly Claim[], past: Past): Claim[] {
    const { own } = this.succession;
    const all = own.raws.map((_, at) => own.first + at);
    const value = claims.find(isValue);
    const others = value === undefined ? claims.map(optionOf) : all.filter((option) => option !== optionOf(value));
    const lost = (isBroken ? all : others).filter(past.isOpen);
    const before = isBroken
      ? all.filter((option) => !past.isOpen(option)).map(past.claimAgainst)
      : claims.flatMap((claim) => earlierExclusions(this.spots, claim, past));
    return [...before, ...lost.flatMap((option) => this.placesAfter(option).map(past.claimAgainst))];
  }

  private canFollow(option: Option, open: Uint8Array): boolean {
    const { own, others } = this.succession;
    const value = own.raws[option - own.first];
    for (const { spot, greaterBy } of others) {
      const place = spot.first + value + greaterBy - spot.raws[0];
      if (place >= spot.first && place < spot.end && open[place] === 1) return true;
    }
    return false;
  }

  private placesAfter(option: Option): Option[] {
    const { own, others } = this.succession;
    return others.flatMap(({ spot, greaterBy }) => {
      const at = spot.raws.indexOf(own.raws[option - own.first] + greaterBy);
      return at < 0 ? [] : spot.first + at;
    });
  }
}

/** Once a value is known, what follows it needs a place. */
class PlaceAfter extends Count {
  constructor(
    spots: Spots,
    rule: Rule | undefined,
    places: readonly Option[],
    private readonly value: Option,
  ) {
    super(spots, rule, places, 1, places.length);
  }

  override grounds(finding: Finding, claims: readonly Claim[], past: Past): Claim[] {
    return [holds(this.value), ...super.grounds(finding, claims, past)];
  }
}
