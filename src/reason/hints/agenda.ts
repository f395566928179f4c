import { type Checks, isAbout, Turn } from "./checks.ts";
import { Count } from "./count.ts";
import { EFFORTS } from "./efforts.ts";
import type { Finding } from "./finding.ts";
import type { Sheet } from "./sheet.ts";
import type { Spot } from "./spots.ts";
import { isGlance } from "./trace.ts";

/** There is a pile of checks for each turn, and then this one. */
const AIDS = Turn.Wide + 1;

/** The checks that are worth another look. The latest to be woken comes first, so the steps stay in one neighbourhood. */
export class Agenda {
  private readonly piles: number[][] = Array.from({ length: AIDS + 1 }, () => []);
  /** What lies at the bottom of each pile from the start. It is put in order only if it is reached. */
  private readonly unseen: number[][] = Array.from({ length: AIDS + 1 }, () => []);
  private readonly start: Uint8Array;
  private readonly isDue: Uint8Array;
  private readonly unweighed = new Set<number>();
  private readonly pencilling = new Map<number, Finding>();
  private readonly weighed = new Map<number, Finding>();

  constructor(
    private readonly checks: Checks,
    private readonly sheet: Sheet,
  ) {
    this.isDue = new Uint8Array(checks.all.length).fill(1);
    this.start = sheet.open.slice();
    for (const index of checks.all.keys()) this.unseen[this.pileOf(index)].push(index);
  }

  wake(index: number): void {
    this.isDue[index] = 1;
    this.piles[this.pileOf(index)].push(index);
    this.weighed.delete(index);
    this.pencilling.delete(index);
  }

  /** What the next rule shows at a look, among those for aids or among the others. */
  atSight(ofAids: boolean): readonly Finding[] {
    for (let pile = ofAids ? AIDS : 0; pile < (ofAids ? AIDS + 1 : AIDS); pile++) {
      for (let index = this.take(pile); index !== undefined; index = this.take(pile)) {
        if (this.isDue[index] === 0) continue;
        const check = this.checks.all[index];
        this.isDue[index] = 0;
        if (check.rule?.derived) {
          this.unweighed.add(index);
          continue;
        }
        if (check.weigh && !ofAids) this.unweighed.add(index);
        const findings = ofAids ? check.follow(this.sheet.open) : check.look(this.sheet.open);
        if (findings.length === 0 && check.isMet(this.sheet.open)) this.checks.retire(index);
        if (findings.length === 0) continue;
        if (check.isWide) return findings.map((one) => (one.isPlain ? one : { ...one, effort: EFFORTS.wholeBoard }));
        if (this.onlyTicks(findings)) {
          this.pencilling.set(index, findings[0]);
          continue;
        }
        if (ofAids || !this.onlyPencils(findings)) return this.fullest(index, findings);
        this.unweighed.delete(index);
        this.pencilling.set(index, { ...findings[0], effort: EFFORTS.pencilling });
      }
    }
    const [[index, marks] = []] = ofAids ? [] : this.pencilling;
    if (index !== undefined) this.wake(index);
    return marks ? [marks] : [];
  }

  private pileOf(index: number): number {
    return this.checks.isAid[index] ? AIDS : this.checks.turns[index];
  }

  /** Of those that nothing has woken, the clue that said most at the start comes first. */
  private take(pile: number): number | undefined {
    if (this.piles[pile].length === 0 && this.unseen[pile].length > 0) {
      const due = this.unseen[pile].splice(0).filter((index) => this.isDue[index] === 1);
      const says = due.map((index) => {
        const check = this.checks.all[index];
        return check.isWide ? 0 : (check.look(this.start)[0]?.drops.length ?? 0);
      });
      this.piles[pile] = [...due.keys()].sort((a, b) => says[a] - says[b] || b - a).map((at) => due[at]);
    }
    return this.piles[pile].pop();
  }

  /** To tick the last box in a line of notes is a detour while anything else is in sight. */
  private onlyTicks([finding]: readonly Finding[]): boolean {
    const { owners } = this.sheet.spots;
    const isOfGrid = finding.check?.rule?.role === "background" && finding.method === "short" && !finding.isBroken;
    return isOfGrid && finding.drops.every((option) => owners[option].role === "note");
  }

  /** "No touching" at a star clears all its neighbours, where the same rule at a neighbour clears just that one. */
  private fullest(index: number, findings: readonly Finding[]): readonly Finding[] {
    const { checks, sheet } = this;
    const [{ drops }] = findings;
    if (checks.turns[index] !== Turn.Hints || drops.length !== 1) return findings;
    const { owners } = sheet.spots;
    if (!isAbout(checks.all[index], owners[drops[0]])) return findings;
    const others = checks
      .readersOf(owners[drops[0]])
      .filter((other) => other !== index && checks.turns[other] === Turn.Hints);
    const seen = others.map((other) => checks.all[other].look(sheet.open));
    return seen.find(([finding]) => finding?.drops.includes(drops[0])) ?? findings;
  }

  /** Such a finding waits until nothing can be settled at a look. */
  private onlyPencils([finding]: readonly Finding[]): boolean {
    const { left, spots } = this.sheet;
    const { check, drops, isBroken } = finding;
    if (isGlance(finding) || check instanceof Count || isBroken || check?.scope.length === 1) return false;
    const dropped = new Map<Spot, number>();
    for (const option of drops) dropped.set(spots.owners[option], (dropped.get(spots.owners[option]) ?? 0) + 1);
    return [...dropped].every(([spot, count]) => left[spot.index] - count > 1);
  }

  /** Of the rules whose placements agree on something, the one with the fewest. Call it when nothing is in sight. */
  byPlacements(): Finding | undefined {
    // A line of a tick grid speaks of other lines, so it is not woken when its finding has been written down.
    for (const [index, { drops }] of this.weighed) {
      if (drops.some((option) => this.sheet.open[option] === 1)) continue;
      this.weighed.delete(index);
      this.unweighed.add(index);
    }
    for (const index of this.unweighed) {
      const check = this.checks.all[index];
      const toll = check.rule?.derived?.toll ?? 0;
      // A rule that has to be worked out first is not in sight.
      const [seen] = toll > 0 ? check.look(this.sheet.open) : [];
      const finding = seen ?? check.weigh?.(this.sheet.open);
      if (finding) this.weighed.set(index, { ...finding, effort: finding.effort + toll });
    }
    this.unweighed.clear();
    let easiest: Finding | undefined;
    for (const finding of this.weighed.values()) if (!easiest || finding.effort < easiest.effort) easiest = finding;
    return easiest;
  }
}
