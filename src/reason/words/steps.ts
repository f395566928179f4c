import { placeName } from "../../board/place.ts";
import type { Rule } from "../../model/model.ts";
import { type Deduction, isDirect } from "../hints/finding.ts";
import type { Sheet } from "../hints/sheet.ts";
import { type Claim, fails, optionOf, type Spot } from "../hints/spots.ts";
import { givenBy } from "../hints/teller.ts";
import { glancingTechnique, muchCrossedBy, PENCIL_MARKS } from "../hints/trace.ts";
import { lengthOf, type Step } from "../step.ts";
import { Sentences } from "./sentences.ts";
import type { Voice } from "./voice.ts";

/** To light up more of the facts that a step uses, or of a rule's places, would point at nothing. */
const MOST_USES_IN_FOCUS = 16;
const MOST_PLACES_IN_FOCUS = 32;

/** Writes deductions out as steps. */
export class StepWriter {
  private readonly sentences: Sentences;

  /** `asSaid` gives the claim that the player has in place of one that is cited. */
  constructor(
    private readonly sheet: Sheet,
    voice: Voice,
    private readonly asSaid: (claim: Claim) => Claim | undefined,
    /** The names that this kind's players have for some techniques. */
    private readonly names: Readonly<Record<string, string>> = {},
  ) {
    this.sentences = new Sentences(sheet.spots, voice);
  }

  /** `premises` are the certain ones of the chain that this is a link of. */
  stepOf(found: Deduction, premises?: ReadonlySet<Claim>, next?: Deduction): Step {
    const { spots } = this.sheet;
    const { finding, learns } = found;
    const needed = found.uses.map((use) => (premises?.has(use) ? (this.asSaid(use) ?? use) : use));
    const uses = [...new Set(premises || finding.chain ? needed : [...needed, ...this.marksBeside(needed)])];
    const certain = premises ?? new Set(finding.premises);
    const chain = finding.chain?.map((link, at, links) => this.stepOf(link, certain, links[at + 1]));
    const own = [finding.check?.rule ?? [], finding.rules ?? [], found.glanced]
      .flat()
      .filter(({ role }) => role !== "background");
    const givens = new Map(uses.map((use) => [use, this.givenOf(use, premises)]));
    const labels = [...own.flatMap((rule) => rule.derived?.from ?? rule), ...givens.values()].flatMap(
      (rule) => rule?.label ?? [],
    );
    const rules = [...new Set([...labels, ...(chain ?? []).flatMap((link) => link.rules)])];
    const named = techniqueOf(found);
    const spotsOf = (claims: readonly Claim[]) => claims.map((claim) => spots.owners[optionOf(claim)]);
    const looked = [
      ...spotsOf(learns),
      ...(finding.about ?? []),
      ...(named === "combinations" || finding.method === "weighed" ? (finding.check?.scope ?? []) : []),
      ...spotsOf(uses.length > MOST_USES_IN_FOCUS || chain ? [] : uses),
    ];
    const places = (finding.counting ? own : own.slice(0, finding.named ? 0 : 1))
      .flatMap(({ places = [] }) => (places.length > MOST_PLACES_IN_FOCUS ? [] : places))
      .concat(finding.places ?? [])
      .map(placeName);
    const step: Step = {
      text: "",
      technique: named ?? (rules.length > 1 && !chain ? "given values" : null),
      rules,
      uses: uses.filter((use) => !givens.get(use)).map((use) => spots.factOf(use)),
      learns: learns.map((claim) => spots.factOf(claim)),
      focus: [
        ...new Set([
          ...looked.flatMap((spot) => (spot ? nameOf(spot) : [])),
          ...places,
          ...(chain ?? []).flatMap(({ focus }) => focus),
        ]),
      ],
      ...(chain && { chain }),
    };
    if (step.focus.length === 0) step.focus = finding.check?.scope.map(nameOf) ?? [];
    step.text = this.sentences.of({ ...found, uses }, named, lengthOf(step), next);
    if (chain && isDirect(finding.chain ?? [])) {
      delete step.chain;
      const others = finding.chain?.[1].glanced.length ? PENCIL_MARKS : "given values";
      step.technique = found.glanced.length > 0 ? "only value left" : rules.length > 1 ? others : null;
    }
    const derivation = step.chain ? undefined : (finding.chain?.at(-1)?.finding ?? finding).check?.rule?.derived;
    step.technique = derivation?.technique ?? (step.technique && (this.names[step.technique] ?? step.technique));
    return step;
  }

  /** A cell whose pencil marks a step leans on is described as the player has it, and not by the fewest marks that would do. */
  private marksBeside(uses: readonly Claim[]): Claim[] {
    return muchCrossedBy(this.sheet.spots, uses).flatMap(({ first, raws }) =>
      raws.map((_, at) => fails(first + at)).filter((claim) => this.asSaid(claim) === claim),
    );
  }

  /** A program's given is cited as a rule. On a board it is a fact like any other that the player can see. */
  private givenOf(claim: Claim, premises?: ReadonlySet<Claim>): Rule | undefined {
    const { sheet } = this;
    if (sheet.spots.owners[optionOf(claim)].place || (premises && this.asSaid(claim) !== claim)) return undefined;
    const source = sheet.entries[sheet.sourceOf(claim)];
    return source && givenBy(source.finding);
  }
}

function techniqueOf(deduction: Deduction): string | null {
  if (deduction.finding.method === "search") return "search";
  const technique = glancingTechnique(deduction) ?? null;
  if (technique !== null && technique !== PENCIL_MARKS) return technique;
  return deduction.glanced.length > 0 && !deduction.finding.chain ? PENCIL_MARKS : null;
}

const nameOf = ({ name, place }: Spot) => (place ? placeName(place) : name);
