import { figure, geometricMean, markdownTable } from "./figures.ts";
import type { Timing } from "./timing.ts";

type Clock = "wall" | "cpu";

/** The timings of several cases, each by entrant. Ours is the entrant named "ours". */
export class Comparison {
  readonly cases = new Map<string, Record<string, Timing | undefined>>();

  timing(name: string, entrant = "ours"): Timing | undefined {
    return this.cases.get(name)?.[entrant];
  }

  /** The peer's time over ours in one case, so above 1 is a win. A capped peer counts at its cap. */
  ratio(name: string, peer: string, clock: Clock = "wall"): number | undefined {
    const [ours, theirs] = [this.timing(name), this.timing(name, peer)];
    if (!ours || !theirs || Number.isNaN(theirs.wall)) return undefined;
    // How much slower a capped run of ours would have been is unknown, so it cannot be allowed to meet a target.
    if (ours.outcome !== "right") return Number.NaN;
    const [mine, other] = [ours[clock], theirs[clock]];
    return mine && other ? other / mine : undefined;
  }

  /** The geometric mean of the ratios. Undefined if the peer answered no case. */
  speedup(peer: string, clock: Clock = "wall"): number | undefined {
    const ratios = [...this.cases.keys()].flatMap((name) => this.ratio(name, peer, clock) ?? []);
    return ratios.length > 0 ? geometricMean(ratios) : undefined;
  }

  /** Our worst case by one measure. Undefined if it was not measured. */
  worst(measure: Clock | "peakMb" = "wall"): number | undefined {
    const values = [...this.cases.values()].flatMap(({ ours }) => {
      if (!ours) return [];
      return ours.outcome === "right" ? (ours[measure] ?? []) : Number.NaN;
    });
    return values.length > 0 ? Math.max(...values) : undefined;
  }

  toMarkdown(): string {
    const entrants = [...new Set([...this.cases.values()].flatMap((timings) => Object.keys(timings)))];
    const header = entrants.flatMap((entrant) => [
      `${entrant} s`,
      "CPU s",
      "MB",
      ...(entrant === "ours" ? [] : ["ratio"]),
    ]);
    const rows = [...this.cases].map(([name, timings]) => [
      name,
      ...entrants.flatMap((entrant) => {
        const timing = timings[entrant];
        const cells = [wallText(timing), timing?.cpu, timing?.peakMb];
        const bound = timing?.outcome === "capped" ? "over " : "";
        return entrant === "ours" ? cells : [...cells, bound + figure(this.ratio(name, entrant))];
      }),
    ]);
    if (rows.length > 1 && entrants.some((entrant) => entrant !== "ours")) {
      const means = entrants.flatMap((entrant) => ["", "", "", ...(entrant === "ours" ? [] : [this.speedup(entrant)])]);
      rows.push(["geometric mean", ...means]);
    }
    return markdownTable(["case", ...header], rows);
  }
}

function wallText(timing: Timing | undefined): string {
  if (!timing || timing.outcome === "right") return figure(timing?.wall);
  return timing.outcome === "capped" ? `over ${figure(timing.wall)}` : timing.outcome;
}
