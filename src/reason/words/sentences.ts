// A deduction in a player's words.
import { capitalised, counted, listed, someOf } from "../../base/english.ts";
import type { Fact, Rule } from "../../model/model.ts";
import { Count } from "../hints/count.ts";
import { EFFORTS } from "../hints/efforts.ts";
import { type Deduction, type Finding, isDirect, type Tally } from "../hints/finding.ts";
import type { Sequel } from "../hints/sequel.ts";
import { ShapedRule } from "../hints/shaped-rule.ts";
import { type Claim, holds, isValue, optionOf, type Spots } from "../hints/spots.ts";
import { PENCIL_MARKS } from "../hints/trace.ts";
import { cited, headingOf, pluralOf, type Voice } from "./voice.ts";

export const LONGEST = 300;
/** A reader loses the thread of more premises than this. They are still in the step's `uses`. */
const LONGEST_PREMISES = 130;
const LONGEST_SOURCES = 90;
const MOST_WAYS_LISTED = 4;

/** The first that is short enough. */
function fitting(...sentences: string[]): string {
  return sentences.find(({ length }) => length <= LONGEST) ?? `${sentences.at(-1)?.slice(0, LONGEST - 3)}...`;
}

/** Clauses that hold commas of their own need a stronger mark between them. */
function joined(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => /, | or | and /.test(clause))) return listed(clauses);
  return `${clauses.slice(0, -1).join("; ")}${clauses.length > 2 ? ";" : ","} and ${clauses.at(-1)}`;
}

/** Names keep their own letter case. */
const opened = (sentence: string) =>
  /^(the|counting:|only|every|all|with|since|it|there|nothing) /.test(sentence) ? capitalised(sentence) : sentence;

/** "a star", "2 stars", "2 more shaded", "a place for 5". */
function amountOf(count: number, word: string, isFlag: boolean): string {
  if (/^an? /.test(word)) return count === 1 ? word : `${count} ${pluralOf(word)}`;
  return isFlag ? `${count} more ${word}` : `${count === 1 ? "a place" : `${count} places`} for ${word}`;
}

const ruleOf = ({ check }: Finding): Rule | undefined => (check?.rule?.role === "background" ? undefined : check?.rule);

const isCutShort = (rules: readonly Rule[]) => [...new Set(rules.map(cited))].join().length > LONGEST_SOURCES;

/** The rules behind some exclusions: as many as a reader can take in. */
function inMind(rules: readonly Rule[]): string {
  // "The distance from the 1 at r1c4" says more than a rule that holds everywhere.
  const isQuoted = (name: string) => Number(isCutShort(rules) && name.startsWith("the rule"));
  const names = [...new Set(rules.map(cited))].sort((a, b) => isQuoted(a) - isQuoted(b));
  let count = names.length;
  while (count > 1 && names.slice(0, count).join().length > LONGEST_SOURCES) count--;
  return listed([
    ...names.slice(0, count),
    ...(count < names.length ? [counted(names.length - count, "more rule")] : []),
  ]);
}

export class Sentences {
  constructor(
    private readonly spots: Spots,
    private readonly voice: Voice,
  ) {}

  /** `length` counts its links. For a link, `next` is the one after it. */
  of(deduction: Deduction, technique: string | null, length: number, next?: Deduction): string {
    const { finding, learns } = deduction;
    const rule = ruleOf(finding);
    // What is supposed is named as the link after it will name it.
    const follower = finding.method === "supposed" ? next : finding.chain?.[1];
    const stated = (claims: Claim[]) =>
      joined(this.voice.phrases(this.factsOf(claims), follower ? ruleOf(follower.finding) : rule));
    const some = [6, 2, 1].filter((count) => count < learns.length);
    const [first] = learns;
    const isLastLeft =
      (finding.chain ?? finding.counting) &&
      learns.length === 1 &&
      !finding.proves?.includes(first) &&
      !this.isFlag(optionOf(first));
    const conclusions = [
      isLastLeft && isValue(first) ? this.lastValue(first) : stated(learns),
      ...some.map((count) => `${stated(learns.slice(0, count))} (with ${learns.length - count} more besides)`),
    ];
    const breach = finding.chain && isDirect(finding.chain) ? finding.chain[1] : undefined;
    const shown = breach
      ? this.premisesToTry({ ...breach, uses: this.certainIn(breach, deduction) }, null)
      : this.premisesToTry(deduction, technique);
    const sentence = (since: string, so: string) => {
      if (finding.method === "supposed") return `Suppose ${so}.`;
      if (finding.named) {
        const { title, argument } = finding.named;
        return fitting(`${title}: ${argument} So ${so}.`, `${title}: ${so}.`);
      }
      if (breach) return this.direct(breach.finding, learns, since, so);
      if (finding.chain) return this.chain(finding.chain, so, length);
      if (finding.isBroken) return this.contradiction(deduction, since, technique);
      const body = this.body(deduction, since, so, technique);
      const isHeaded = rule && technique !== "only value left" && !finding.phrase;
      return isHeaded ? `${headingOf(rule)}: ${body}.` : `${opened(body)}.`;
    };
    return fitting(...conclusions.flatMap((so) => shown.map((since) => sentence(since, so))));
  }

  /** What a supposition's breach rests on, less what the supposed value would have ruled out in any case. */
  private certainIn({ uses, glanced }: Deduction, { finding, uses: certain }: Deduction): Claim[] {
    const supposed = finding.chain?.[0].learns[0] as Claim;
    const wordOf = (claim: Claim) => this.voice.wordFor(this.spots.factOf(claim));
    const isSwept = (use: Claim) =>
      glanced.length > 0 && isValue(supposed) && !isValue(use) && wordOf(use) === wordOf(supposed);
    return uses.filter((use) => certain.includes(use) && !isSwept(use));
  }

  /** All of them, only the values among them, and none. Where there is no rule to name, they are the whole reason. */
  private premisesToTry(deduction: Deduction, technique: string | null): string[] {
    const rule = ruleOf(deduction.finding);
    const values = deduction.uses.filter(isValue);
    const some = values.length > 0 && this.premisesOf({ ...deduction, uses: values }, null, rule);
    const ways = [this.premisesOf(deduction, technique, rule), ...(some ? [`${some}, among other things`] : []), ""];
    return ways.filter(({ length }) => length <= LONGEST_PREMISES || !rule);
  }

  /** With pencil marks, these are what the rule's own places show, and not the values elsewhere that leave those marks. */
  private premisesOf(deduction: Deduction, technique: string | null, rule: Rule | undefined): string {
    const { finding, uses, glances, glanced } = deduction;
    const stated = (claims: readonly Claim[]) => joined(this.voice.phrases(this.factsOf(claims), rule));
    const isCombined = technique === "combinations" && uses.length > 0 && glanced.length > 0;
    if (technique !== PENCIL_MARKS && !isCombined) return stated(uses);
    const isInView = (claim: Claim) => finding.check?.scope.includes(this.spots.owners[optionOf(claim)]);
    const [marks, sources] = [stated(isCombined ? uses : [...uses, ...glances].filter(isInView)), inMind(glanced)];
    return sources && marks.length + sources.length < LONGEST_PREMISES ? `${marks} (see ${sources})` : marks;
  }

  private direct(breach: Finding, learns: readonly Claim[], since: string, so: string): string {
    if (breach.phrase) return `${opened(so)}, or else ${this.phraseOf(breach, learns)}.`;
    const rule = ruleOf(breach);
    if (rule && !breach.check?.scope[0].place) return `${headingOf(rule)}: ${since && `since ${since}, `}${so}.`;
    const fault = rule ? `there would be no way to meet ${cited(rule)}` : "nothing would fit";
    return `${opened(since ? `since ${since}, ${so}` : so)}, or else ${fault}.`;
  }

  private body(deduction: Deduction, since: string, so: string, technique: string | null): string {
    const { finding, learns, uses } = deduction;
    const { method, check } = finding;
    const given = since ? `since ${since}, ` : uses.length > 0 ? "with what is known so far, " : "";
    if (finding.phrase) return `${so}, or else ${this.phraseOf(finding, learns)}`;
    if (finding.counting) return this.counting(finding.counting, finding.proves?.length ?? 0, so);
    if (method === "search") return this.search(finding, so);
    // A reader can check the values that clear a place, but not "and 3 more rules".
    const byValues = since && isCutShort([ruleOf(finding) ?? [], deduction.glanced].flat());
    if (method === "known" || technique === "only value left") return this.lastValues(deduction, byValues ? given : "");
    if (technique === "only place left" && learns.length === 1 && this.isOneValue(check as Count)) {
      const sources = inMind(deduction.glanced.filter((other) => other !== check?.rule));
      // No other rule clears the other places, so what they hold is the whole reason.
      if (byValues || (!sources && since && this.isAdjective(learns[0]))) return given + this.lastPlace(learns[0]);
      return `${sources && check?.scope[0].place ? `with ${sources} in mind, ` : ""}${this.lastPlace(learns[0])}`;
    }
    if (
      check instanceof Count &&
      method === "short" &&
      uses.length === 0 &&
      check.members.length > 1 &&
      check.scope[0].place
    ) {
      return `it needs every place that it has, so ${so}`;
    }
    // A count over two layers says that they agree, as a tent and its pair do. Nothing is used up there.
    const isOfOneLayer = check?.scope.every(({ layer }) => layer === check.scope[0].layer);
    if (check instanceof Count && uses.length > 0 && isOfOneLayer) {
      if (method === "short" && !ruleOf(finding))
        return since ? given + so : `every other choice is ruled out, so ${so}`;
      if (method === "short" && check.members.length === 2) return given + so;
      if (method === "short" && check.least === 1 && learns.length === 1) {
        return given + (check.scope[0].place && this.isOneValue(check) ? this.lastPlace(learns[0]) : so);
      }
      if (method === "short") return `${given}it needs all that is left, so ${so}`;
      if (!since) return `it has all that it can take, so ${so}`;
      return `${since}${check.members.length > 2 && (check.most > 1 || this.isFlag(check.members[0])) ? " and there can be no more" : ""}, so ${so}`;
    }
    const ways = this.waysOf(deduction, technique);
    return ways ? `${given}${ways} ${so}` : given + so;
  }

  private lastPlace(claim: Claim): string {
    const fact = this.spots.factOf(claim);
    const [place, word] = [this.voice.placeOf(fact), this.voice.wordFor(fact)];
    if (!this.isAdjective(claim)) return `only ${place} is left for ${word}`;
    return word.startsWith("no ") ? `${place} must have ${word}` : `${place} must be ${word}`;
  }

  private lastValue(claim: Claim): string {
    const fact = this.spots.factOf(claim);
    const [place, word] = [this.voice.placeOf(fact), this.voice.wordFor(fact)];
    return this.isAdjective(claim) ? `${place} can only be ${word}` : `only ${word} is left for ${place}`;
  }

  /** "empty" or "shaded", as against "a star" or "5". */
  private isAdjective(claim: Claim): boolean {
    const word = this.voice.wordFor(this.spots.factOf(claim));
    return this.spots.owners[optionOf(claim)].place !== undefined && /^(?!an? )[a-z]/.test(word);
  }

  private lastValues({ finding, learns, glanced }: Deduction, given: string): string {
    const { voice } = this;
    const last = learns.filter(isValue).map((claim) => this.lastValue(claim));
    const others = voice.phrases(this.factsOf(learns.filter((claim) => !isValue(claim))));
    const sources = inMind([ruleOf(finding) ?? [], glanced].flat());
    return (given || (sources && `with ${sources} in mind, `)) + joined([...last, ...others]);
  }

  /** The placements of a rule, if they were gone through: listed when they are few. */
  private waysOf(
    { finding: { check, method }, uses, glances }: Deduction,
    technique: string | null,
  ): string | undefined {
    if (!(check instanceof ShapedRule) || (method !== "weighed" && technique !== "combinations")) return undefined;
    const ways = check.waysGiven([...uses, ...glances]);
    if (!ways?.length) return undefined;
    const isCombination = check.shape.isCombination;
    const isListable = check.scope.every(({ first, place }) => !this.isFlag(first) && place?.on !== "side");
    if (ways.length > MOST_WAYS_LISTED || !isListable) {
      const all = ways.length === 2 ? "both" : `all ${ways.length}`;
      return ways.length === 1
        ? "only one way fits, so"
        : `${all} ${isCombination ? "combinations" : "ways"} that fit agree that`;
    }
    const wordOf = (raw: number, at: number) =>
      this.voice.wordFor(check.scope[at].facts[check.scope[at].raws.indexOf(raw)]);
    const lists = listed(
      ways.map((way) => `(${way.map(wordOf).join(", ")})`),
      "or",
    );
    if (isCombination) return `it can only hold ${lists}, so`;
    return `${listed(check.scope.map(({ facts }) => this.voice.placeOf(facts[0])))} can only be ${lists}, so`;
  }

  private contradiction({ finding, uses }: Deduction, since: string, technique: string | null): string {
    const { check, method, phrase } = finding;
    const rule = ruleOf(finding);
    if (phrase) return `But then ${this.phraseOf(finding)}.`;
    if (technique === "no place left" && this.isOneValue(check as Count)) {
      const value = this.voice.wordFor(this.spots.factOf(holds((check as Count).members[0])));
      return rule
        ? `But then ${cited(rule)} has no place left for ${value}.`
        : `But then nothing is left for ${value}.`;
    }
    if (technique === "no value left") {
      return `But then no value is left for ${this.voice.placeOf((check as Sequel).scope[0].facts[0])}${rule ? ` by ${cited(rule)}` : ""}.`;
    }
    const start = rule ? `But that breaks ${cited(rule)}` : "But that cannot be";
    if (check instanceof Count) {
      const lacking = check.scope[0].place && this.isFlag(check.members[0]) && this.isOneValue(check);
      const word = lacking && this.voice.wordFor(this.spots.factOf(holds(check.members[0])));
      const fault =
        method === "full" ? "too many" : `too few${word && !word.startsWith("no ") ? ` ${pluralOf(word)}` : ""}`;
      return since
        ? `${start}: ${since}, which ${method === "full" ? "is" : "leaves"} ${fault}.`
        : `${start}: it would have ${fault}.`;
    }
    return since ? `${start}, since ${since}.` : `${start}${uses.length > 0 ? ": no way is left to meet it" : ""}.`;
  }

  private chain(links: readonly Deduction[], so: string, length: number): string {
    const supposed = joined(this.voice.phrases(this.factsOf(links[0].learns), ruleOf(links[1].finding)));
    const { finding } = links[links.length - 1];
    const rule = ruleOf(finding);
    const outcome = finding.phrase
      ? `then in the end ${this.phraseOf(finding)}`
      : `that leads to a contradiction${rule ? ` with ${cited(rule)}` : ""}`;
    const heading = length > EFFORTS.followable ? "By trial and error: if" : "If";
    return `${heading} ${supposed}, ${outcome}. So ${so}.`;
  }

  private counting({ bases, covers, need }: NonNullable<Finding["counting"]>, uncovered: number, so: string): string {
    const isSpot = ({ members }: Tally) => this.spots.owners[members[0]] === this.spots.owners[members[1]];
    const factOf = ({ members }: Tally) => this.spots.factOf(holds(members[0]));
    const places = (tallies: readonly Tally[]) => listed(tallies.map((tally) => this.voice.placeOf(factOf(tally))));
    const values = (tallies: readonly Tally[]) => [
      ...new Set(tallies.map((tally) => this.voice.wordFor(factOf(tally)))),
    ];
    const rules = (tallies: readonly Tally[]) => [
      ...new Set(tallies.flatMap(({ rule }) => (rule && rule.role !== "background" ? cited(rule) : []))),
    ];
    const within = (tallies: readonly Tally[]) => (rules(tallies).length > 0 ? ` in ${listed(rules(tallies))}` : "");
    const isValues = (tallies: readonly Tally[]) => tallies.every((tally) => !isSpot(tally) && this.isOneValue(tally));
    if (bases.every(isSpot) && isValues(covers) && bases.length === covers.length) {
      return `counting: ${places(bases)} can only be ${listed(values(covers), "or")}, which uses those up${within(covers)}, so ${so}`;
    }
    if (covers.every(isSpot) && isValues(bases) && bases.length === covers.length) {
      return `counting: ${listed(values(bases))} fit only ${places(covers)}${within(bases)}, which leaves no room there for more, so ${so}`;
    }
    const named = (tallies: readonly Tally[]) =>
      listed([...rules(tallies), ...tallies.filter(isSpot).map((spot) => places([spot]))]) || "the grid";
    const [word, ...more] = isValues(bases) ? values(bases) : [];
    const needed =
      word === undefined || more.length > 0 ? `${need} more` : amountOf(need, word, this.isFlag(bases[0].members[0]));
    const [needs, has] = [bases.length > 1 ? "need" : "needs", covers.length > 1 ? "have" : "has"];
    const room =
      uncovered > 0
        ? `and ${named(covers)} ${has} room for only ${need - uncovered}`
        : `which takes all the room that ${named(covers)} ${has} left`;
    return `counting: ${named(bases)} still ${needs} ${needed}, ${room}, so ${so}`;
  }

  private search({ rules = [] }: Finding, so: string): string {
    const names = rules.filter(({ role }) => role !== "given").map(cited);
    const subject =
      names.length <= 3 && names.join().length < LONGEST_PREMISES ? someOf(names) : counted(names.length, "rule");
    return `there is no short argument here, but a search of every way to meet ${subject || "the rules"} finds that ${so}`;
  }

  /** A place that is the whole `subject` of the sentence is "it". */
  private phraseOf({ phrase = "", about = [] }: Finding, subject: readonly Claim[] = []): string {
    const words = phrase.replace(/\{(\d+)\}/g, (_, at) => {
      const spot = about[Number(at)];
      return spot ? this.voice.placeOf(spot.facts[0]) : "a clue";
    });
    const own = subject.length === 1 && this.voice.placeOf(this.spots.factOf(subject[0]));
    return words.replace(/^r\d+c\d+(?= )|(?<=reach )r\d+c\d+$/g, (name) => (name === own ? "it" : name));
  }

  /** Whether it counts one value in many places. */
  private isOneValue({ members }: Tally): boolean {
    return new Set(members.map((member) => this.voice.wordFor(this.spots.factOf(holds(member))))).size === 1;
  }

  private isFlag(option: number): boolean {
    const { first, end } = this.spots.owners[option];
    return end - first === 2;
  }

  private factsOf(claims: readonly Claim[]): Fact[] {
    return claims.toSorted((a, b) => optionOf(a) - optionOf(b)).map((claim) => this.spots.factOf(claim));
  }
}
