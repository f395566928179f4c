// Works back from what is wanted to the entries that it needs, and to the least of each.
import { groupedBy } from "../../base/lists.ts";
import type { Rule } from "../../model/model.ts";
import { Count } from "./count.ts";
import { EFFORTS } from "./efforts.ts";
import type { Deduction, Entry, Finding } from "./finding.ts";
import { Sequel } from "./sequel.ts";
import { ShapedRule } from "./shaped-rule.ts";
import { earlierExclusions, type Sheet } from "./sheet.ts";
import { type Claim, fails, isValue, optionOf, type Spot, type Spots } from "./spots.ts";
import { GridLine } from "./tick-grid.ts";

export interface Tracing {
  /** The entry where a chain starts. What comes before it is taken as it stands. */
  supposedAt?: number;
  /** Only the entries from this one on matter, so no time is spent on citing few of the earlier ones. */
  freeBefore?: number;
  /** The claim to cite in place of this one, if the player already has it. */
  asSaid?(claim: Claim): Claim | undefined;
  /** More claims to tell of an entry that is needed in any case. */
  besides?(entry: Entry): Iterable<Claim>;
}

/** One rule, read with the values that rows and regions leave in its cells. */
export const PENCIL_MARKS = "pencil marks";

/** More than these are taken in as one sweep, such as how far a number can reach. */
const MOST_GLANCES_CHARGED = 6;

const FEWEST_ROUNDED_OFF = 3;

const isManyValued = ({ check }: Finding) => check?.scope.some(({ first, end }) => end - first > 2) ?? false;

/** An exclusion that a player sees without a thought, as when a row has the value already. */
export function isGlance(finding: Finding): boolean {
  const { method, check, isBroken } = finding;
  return method === "full" && !isBroken && (check?.rule?.role === "background" || isManyValued(finding));
}

/** The name of a deduction that takes in glances, if it is one of those. */
export function glancingTechnique({ finding, learns }: Pick<Deduction, "finding" | "learns">): string | undefined {
  const { method, check, isBroken } = finding;
  if (finding.named) return finding.named.name;
  if (method === "counting") return "counting";
  if (check instanceof ShapedRule) {
    if (check.isWide) return undefined;
    if (check.shape.isCombination) return "combinations";
    return check.scope.length > 1 && check.scope[0].place && isManyValued(finding) ? PENCIL_MARKS : undefined;
  }
  if (check instanceof GridLine) return undefined;
  if (check instanceof Sequel && isBroken) return "no value left";
  const crossesOut = method === "full" && check?.scope[0].place !== undefined;
  if (!isManyValued(finding) || (check?.scope.length === 1 && !crossesOut)) return undefined;
  const needsOne = check instanceof Count && check.least === 1 && (check.most === 1 || check.scope[0].place);
  if (method === "short" && !needsOne) return undefined;
  if (method === "short") return isBroken ? "no place left" : "only place left";
  return learns.some(isValue) ? "only value left" : undefined;
}

/** The deductions that lead to these claims of an entry, or to its contradiction, in order. */
export function trace(sheet: Sheet, goal: Entry, claims: readonly Claim[], tracing: Tracing): Deduction[] {
  const { supposedAt = 0, asSaid } = tracing;
  const wanted = new Map([[goal.index, new Set(claims)]]);
  const deductions: Deduction[] = [];
  while (wanted.size > 0) {
    let index = 0;
    for (const other of wanted.keys()) index = Math.max(index, other);
    const entry = sheet.entries[index];
    const learns = new Set([...(wanted.get(index) ?? []), ...(tracing.besides?.(entry) ?? [])]);
    if (tracing.besides) roundOff(sheet, entry, learns);
    const deduction = deductionOf(sheet, entry, [...learns], tracing);
    wanted.delete(index);
    deductions.push(deduction);
    for (const use of deduction.uses) {
      const source = sheet.sourceOf(use);
      if (source >= supposedAt && asSaid?.(use) === undefined)
        wanted.set(source, (wanted.get(source) ?? new Set()).add(use));
    }
  }
  return deductions.reverse();
}

/** The places of a board from which these claims cross out several values. */
export function muchCrossedBy({ owners }: Spots, claims: readonly Claim[]): Spot[] {
  const crossed = groupedBy(
    claims.filter((claim) => !isValue(claim)),
    (claim) => owners[optionOf(claim)],
  );
  return [...crossed].flatMap(([spot, { length }]) => (spot.place && length >= FEWEST_ROUNDED_OFF ? spot : []));
}

/** "Can only be 1, 4 or 32 to 36" would puzzle a reader, where the same reason leaves just 1 and 4. */
function roundOff({ spots }: Sheet, { drops }: Entry, learns: Set<Claim>): void {
  const crossed = muchCrossedBy(spots, [...learns]);
  for (const option of drops) if (crossed.includes(spots.owners[option])) learns.add(fails(option));
}

function deductionOf(sheet: Sheet, entry: Entry, claims: Claim[], tracing: Tracing): Deduction {
  const { finding } = entry;
  const { supposedAt = Infinity, freeBefore = 0, asSaid } = tracing;
  const learns = claims.sort((a, b) => a - b);
  const takesGlances = glancingTechnique({ finding, learns }) !== undefined;
  const readsMarks = finding.check instanceof ShapedRule && !finding.check.isWide && isManyValued(finding);
  const uses = new Set<Claim>();
  const glances: Claim[] = [];
  const setOff = new Set<Entry>();
  const glanced = new Set<Rule>();
  const pending = new Set(groundsOf(sheet, entry, learns, tracing));
  for (const claim of pending) {
    const said = asSaid?.(claim);
    const source = sheet.entries[sheet.sourceOf(claim)];
    if (!source) continue;
    const rule = source.finding.check?.rule;
    const isPencilled = !isValue(claim) || sheet.spots.owners[optionOf(claim)].role !== "answer";
    // A chain's links cite their own premises. What else it needs only shows that one value is left.
    const isAside = finding.chain !== undefined && !finding.premises?.includes(claim);
    const isRepeat = readsMarks && source.finding.check instanceof Count && source.finding.check.isOfDistinct;
    const isTakenIn = takesGlances || isAside || isRepeat || rule?.role === "background";
    const isSeen = isPencilled && isGlance(source.finding) && isTakenIn;
    if (said !== undefined || !isSeen || source.index < freeBefore) {
      uses.add(said ?? claim);
      continue;
    }
    glances.push(claim);
    if (source.index >= supposedAt && rule?.role !== "background") setOff.add(source);
    if (rule && rule.role !== "background") glanced.add(rule);
    for (const ground of groundsOf(sheet, source, [claim], tracing)) pending.add(ground);
  }
  return {
    finding,
    learns,
    uses: [...uses],
    glances,
    glanced: [...glanced],
    effort: finding.effort + EFFORTS.glance * Math.min(setOff.size, MOST_GLANCES_CHARGED),
  };
}

export function groundsOf(
  sheet: Sheet,
  { index, finding }: Entry,
  claims: readonly Claim[],
  tracing: Tracing,
): Claim[] {
  const { check, premises = [], proves = [] } = finding;
  const past = sheet.before(index, tracing.supposedAt ?? index, tracing.freeBefore ?? 0);
  if (check) return check.grounds(finding, claims, past);
  const byElimination = claims.filter((claim) => !proves.includes(claim));
  return [...premises, ...byElimination.flatMap((claim) => earlierExclusions(sheet.spots, claim, past))];
}
