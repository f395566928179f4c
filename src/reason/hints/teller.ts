import type { Rule } from "../../model/model.ts";
import { Count } from "./count.ts";
import { type Deduction, type Entry, type Finding, isDirect } from "./finding.ts";
import type { Reasoner } from "./reasoner.ts";
import type { Sheet } from "./sheet.ts";
import { type Claim, fails, holds, optionOf } from "./spots.ts";
import { groundsOf, isGlance, trace } from "./trace.ts";

/** How far to look ahead, in the reasoner's work, to see which exclusions lead anywhere. */
const FORESIGHT = 8_000_000;

/** The rule that states a value from the start, if this is one. */
export function givenBy({ check }: Finding): Rule | undefined {
  const isOutright = check instanceof Count && check.members.length === 1 && check.least === 1;
  return isOutright && check.rule?.role === "given" ? check.rule : undefined;
}

/** Tells each value of the answer as it is found. An exclusion or a note is told only when something needs it. */
export class Teller {
  private readonly sheet: Sheet;
  private said = new Set<Claim>();
  /** The entries before this one have been looked at for what later ones need. */
  private foreseen = 0;
  private needed = new Map<Finding, Claim[]>();

  constructor(private readonly reasoner: Reasoner) {
    this.sheet = reasoner.sheet;
  }

  /** A spot's value stands for all its exclusions. */
  readonly asSaid = (claim: Claim): Claim | undefined => {
    const { sheet, said } = this;
    const value = holds(sheet.valueAt(sheet.spots.owners[optionOf(claim)]));
    if (said.has(value) && (claim === value || claim === fails(optionOf(claim)))) return value;
    return said.has(claim) ? claim : undefined;
  };

  /** Each deduction counts as said once the next is asked for. */
  *deductions(): Generator<Deduction, undefined> {
    const { sheet, reasoner } = this;
    for (let index = 0; index < sheet.entries.length || reasoner.advance(); index++) {
      const entry = sheet.entries[index];
      const goals = this.goalsOf(entry);
      const isPencilled = goals.length === 0 && entry.finding.method !== "known" && !givenBy(entry.finding);
      // Anyone starts by writing down what the clues in words say, so that need not wait for a look ahead.
      const isReading = isPencilled && entry.finding.check?.rule?.quote && this.outright(entry).length > 0;
      if (isPencilled && !isReading && !isGlance(entry.finding)) this.foresee(entry);
      // A hard step is told in its turn, since its links would read oddly on a fuller board. So is what a rule says outright.
      const isDue = isPencilled && this.needed.has(entry.finding) && (isHard(entry) || this.outright(entry).length > 0);
      yield* this.tell(entry, isDue || isReading ? this.exclusionsOf(entry) : goals);
      for (const other of isDue ? this.alike(entry) : []) yield* this.tell(other, this.exclusionsOf(other));
    }
    // Where the answer stays open, what it cannot be is worth knowing.
    for (const entry of sheet.entries) {
      const isOpen = (claim: Claim) => sheet.spots.owners[optionOf(claim)].role === "answer";
      if (!isGlance(entry.finding)) yield* this.tell(entry, this.exclusionsOf(entry).filter(isOpen));
    }
  }

  /** Whether the whole answer has been told, or will have been with these claims. */
  isWhole(last: readonly Claim[]): boolean {
    const { sheet } = this;
    const isTold = (claim: Claim) => this.said.has(claim) || last.includes(claim);
    return sheet.unsettled === 0 && sheet.entries.every((entry) => this.goalsOf(entry).every(isTold));
  }

  private *tell(entry: Entry, claims: readonly Claim[]): Generator<Deduction> {
    const unsaid = claims.filter((claim) => this.asSaid(claim) === undefined);
    if (unsaid.length === 0) return;
    for (const deduction of trace(this.sheet, entry, unsaid, this)) {
      yield deduction;
      for (const claim of deduction.learns) this.said.add(claim);
    }
  }

  /** The values of the answer that an entry gives. What the player had already is taken as said. */
  private goalsOf({ finding, values }: Entry): Claim[] {
    const { spots } = this.sheet;
    const settled = values.filter((option) => !spots.isRest(option));
    if (givenBy(finding)) for (const option of settled) this.said.add(holds(option));
    if (finding.method === "known") {
      const flags = settled.filter((option) => spots.owners[option].facts.length === 2).map(holds);
      for (const claim of [...(finding.proves ?? []), ...flags]) this.said.add(claim);
    }
    return settled.filter((option) => spots.owners[option].role === "answer").map(holds);
  }

  /** Off a board: the later suppositions that are needed, and that break the same rule at once by what is known now. */
  private alike(entry: Entry): Entry[] {
    const { sheet, needed } = this;
    const breached = ({ finding: { chain } }: Entry) => (chain && isDirect(chain) ? chain[1].finding.check : undefined);
    const check = breached(entry);
    if (!check || check.scope[0].place) return [];
    const isReady = (other: Entry) =>
      groundsOf(sheet, other, this.exclusionsOf(other), {}).every((ground) => sheet.sourceOf(ground) < entry.index);
    return sheet.entries
      .slice(entry.index + 1)
      .filter((other) => breached(other) === check && needed.has(other.finding) && isReady(other));
  }

  private exclusionsOf({ index, drops }: Entry): Claim[] {
    return [...new Set(drops.map((option) => this.sheet.claimAgainst(option, index)))];
  }

  /** What an entry gives that will be needed, and all that a rule says outright. */
  readonly besides = (entry: Entry): Claim[] =>
    [...this.outright(entry), ...(this.needed.get(entry.finding) ?? [])].filter(
      (claim) => this.asSaid(claim) === undefined,
    );

  /** An entry's claims, if they rest on its rule alone. */
  private outright(entry: Entry): Claim[] {
    const { sheet } = this;
    const { check } = entry.finding;
    if (!check || check.isWide || check.scope.some(({ role }) => role === "aid")) return [];
    const claims = this.exclusionsOf(entry);
    return groundsOf(sheet, entry, claims, {}).length === 0 ? claims : [];
  }

  /** Works ahead, and rehearses the telling. If the end cannot be seen soon, every hard step is taken to be needed. */
  private foresee({ index }: Entry): void {
    const { sheet, reasoner } = this;
    if (index < this.foreseen) return;
    const stopAt = reasoner.work + FORESIGHT;
    while (reasoner.work < stopAt && reasoner.advance());
    this.foreseen = sheet.entries.length;
    const ahead = sheet.entries.slice(index);
    const needed = new Map(
      ahead
        .filter((entry) => sheet.unsettled > 0 && isHard(entry))
        .map(({ finding }): [Finding, Claim[]] => [finding, []]),
    );
    const said = new Set(this.said);
    for (const entry of ahead) {
      for (const { finding, learns } of this.tell(entry, this.goalsOf(entry))) {
        needed.set(finding, [...(needed.get(finding) ?? []), ...learns]);
      }
    }
    this.said = said;
    this.needed = needed;
  }
}

const isHard = ({ finding }: Entry) => !finding.check && finding.method !== "known";
