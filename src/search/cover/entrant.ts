// Exact cover, for tilings and for counting placements.
import { addStat } from "../../base/stats.ts";
import { type Graph, Op } from "../../model/graph.ts";
import { offerIfSolution } from "../candidate.ts";
import type { Contender, Contest, Entrant } from "../contest.ts";
import { type Choice, Items } from "./items.ts";
import { type Cover, DancingLinks } from "./links.ts";

const STEPS_PER_EFFORT = 300;
const STEPS_TO_CHECK_A_TERM = 50;
/** Options with this many items, as a tile's are, make dancing links far quicker than the other engines. */
const LONG_OPTION = 4.5;
const SHARES = { listing: 10, tiling: 8, other: 0.5, misled: 0.05 };

export const exactCover: Entrant = {
  name: "exact cover",
  enter(contest) {
    if (contest.cost !== undefined) return undefined;
    const { problem } = contest.simplified;
    const items = contest.wanted > 2 || mayBeTiling(problem.graph) ? Items.of(problem) : undefined;
    return items && new Covering(contest, items);
  },
};

/** Pieces are placed by booleans or looked up in tables. For a few solutions of anything else, propagation does better. */
function mayBeTiling(graph: Graph): boolean {
  for (let term = 0; term < graph.size; term++) {
    if (graph.op(term) === Op.BoolUnknown || graph.op(term) === Op.Lookup) return true;
    if (graph.isUnknown(term) && graph.min(term) === 0 && graph.max(term) === 1) return true;
  }
  return false;
}

class Covering implements Contender {
  private readonly choices: Choice[];
  private readonly links: DancingLinks;
  private readonly isTiling: boolean;
  /** Covers that broke a rule that is no item, less those that did not. */
  private disappointments = 0;

  constructor(
    private readonly contest: Contest,
    items: Items,
  ) {
    const choices = openChoices(contest.simplified.problem.graph, items);
    this.choices = contest.wanted === 1 && items.otherRules === 0 ? withoutTwins(items, choices) : choices;
    const cover = coverOf(items, this.choices);
    this.links = new DancingLinks(cover);
    this.isTiling = cover.options.flat().length > LONG_OPTION * cover.options.length;
  }

  get share(): number {
    if (this.disappointments > 10) return SHARES.misled;
    if (this.disappointments < -1) return SHARES.listing;
    return this.isTiling ? SHARES.tiling : SHARES.other;
  }

  turn(effort: number): boolean {
    const { contest, links } = this;
    const { graph } = contest.simplified.problem;
    const until = links.work + effort * STEPS_PER_EFFORT;
    while (!contest.isOver) {
      contest.surroundings.budget.check();
      const options = links.next(Math.min(until, links.work + 10_000 * STEPS_PER_EFFORT));
      if (options === "exhausted") return true;
      if (options !== "paused") {
        const values = new Map(options.map((option) => [this.choices[option].unknown, this.choices[option].value]));
        this.disappointments += offerIfSolution(contest, (unknown) => values.get(unknown) ?? 0) ? -1 : 1;
        links.work += graph.size * STEPS_TO_CHECK_A_TERM;
        addStat(contest.surroundings.stats, "covers", 1);
      } else if (links.work >= until) break;
    }
    return false;
  }
}

/** Each unknown takes one value. A boolean needs no item to say so if it is false whenever it is not chosen. */
function openChoices(graph: Graph, items: Items): Choice[] {
  const all = graph.unknowns().flatMap((unknown) => {
    const choices = items.choicesOf(unknown);
    const [off, on] = choices;
    const isQuiet = choices.length === 2 && off.value === 0 && off.items.length === 0 && !off.isBarred;
    if (isQuiet && on.items.some((item) => item.isPrimary)) return on;
    items.add(choices, true);
    return choices;
  });
  return all.filter((choice) => !choice.isBarred);
}

/** Of choices that cover the same items, one is enough to find a cover. */
function withoutTwins(items: Items, choices: readonly Choice[]): Choice[] {
  const { options } = coverOf(items, choices);
  const byItems = new Map(options.map((option, at) => [option.toSorted((a, b) => a - b).join(), choices[at]]));
  return [...byItems.values()];
}

function coverOf({ items }: Items, choices: readonly Choice[]): Cover {
  const primary = items.filter((item) => item.isPrimary);
  const numbers = new Map([...primary, ...items.filter((item) => !item.isPrimary)].map((item, at) => [item, at]));
  const options = choices.map((choice) => choice.items.map((item) => numbers.get(item) as number));
  return { primaryCount: primary.length, itemCount: items.length, options };
}
