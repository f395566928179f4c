import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { asTerms, makeList, times, withoutKnownHoles } from "./lists.ts";
import { Shape } from "./shape.ts";
import { type Holes, List, type Value } from "./value.ts";

/** The lengths of the runs of `true` in a line. */
export function runsOf(run: Elaboration, original: List): List {
  const line = withoutKnownHoles(run, original);
  const cells = asTerms(run, line.items).terms;
  if (line.holes || cells.some((cell) => cell !== TRUE && cell !== FALSE)) {
    return new Runs(run, cells, line.holes?.present);
  }
  const lengths: number[] = [];
  for (const [at, cell] of cells.entries()) {
    if (cell === FALSE) continue;
    if (cells[at - 1] === TRUE) lengths[lengths.length - 1]++;
    else lengths.push(1);
  }
  return makeList(run, lengths, Shape.INTEGER);
}

/**
 * Slot k is the length of run k. Comparing it with a constant clue is a single constraint on the cells, so the slots are
 * worked out only if something else asks for them.
 */
export class Runs extends List {
  private counts?: Term[];
  private builtHoles?: Holes;

  constructor(
    private readonly run: Elaboration,
    readonly cells: readonly Term[],
    readonly cellsPresent: readonly Term[] | undefined,
  ) {
    super(undefined, Math.ceil(cells.length / 2), Shape.INTEGER.list);
  }

  override get holes(): Holes {
    const { graph } = this.run;
    this.builtHoles ??= {
      present: times(this.run, this.length, (slot) => graph.less(graph.int(slot), this.started[this.cells.length - 1])),
      trailing: true,
    };
    return this.builtHoles;
  }

  protected override build(): Value[] {
    const { run, cells } = this;
    const { graph } = run;
    return times(run, this.length, (slot) => {
      const members = times(run, cells.length, (at) =>
        graph.toInt(graph.and([this.filled(at), graph.equal(this.started[at], graph.int(slot + 1))])),
      );
      return run.integer(graph.choose(this.holes.present[slot], graph.sum(members), graph.int(-1)));
    });
  }

  private filled(at: number): Term {
    return this.run.graph.and([this.cells[at], this.cellsPresent?.[at] ?? TRUE]);
  }

  /** For each cell, how many runs have begun by then. */
  private get started(): Term[] {
    const { graph } = this.run;
    let [previous, count] = [FALSE, graph.int(0)];
    this.counts ??= times(this.run, this.cells.length, (at) => {
      count = graph.add(count, graph.toInt(graph.and([this.filled(at), graph.not(previous)])));
      previous = graph.choose(this.cellsPresent?.[at] ?? TRUE, this.cells[at], previous);
      return count;
    });
    return this.counts;
  }
}
