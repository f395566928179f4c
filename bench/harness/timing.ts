import { median } from "./figures.ts";
import { type Command, type Run, type RunSettings, runCommand, type Usage } from "./process.ts";

interface Common {
  /** Overrides the number of runs, for a peer too slow to repeat. */
  runs?: number;
}

/** A whole process. */
interface ProcessEntrant extends Common, RunSettings {
  /** A function is given the round, from 0: use it to vary a seed. */
  command: Command | ((round: number) => Command);
  /** Exit statuses that count as an answer. The default is 0 alone. */
  statuses?: readonly number[];
  /** Whether the answer is right. It may also throw. */
  check(run: Run, round: number): boolean | Promise<boolean>;
}

/** Code timed inside this process. No cap can stop it, and its memory is not measured. */
interface CallEntrant extends Common {
  /** Does the work, and says whether the answer was right. */
  call(round: number): boolean | Promise<boolean>;
}

export type Entrant = ProcessEntrant | CallEntrant;

/** Median times and the highest peak. After a wrong answer or a failure, `wall` is NaN, which meets no target. */
export interface Timing extends Usage {
  /** "capped" means that `wall` is only a lower bound. */
  outcome: "right" | "capped" | "wrong" | "failed";
  /** What went wrong. */
  fault?: string;
  /** Of each run, in order. */
  walls: number[];
  /** The last run of a process, for reading its statistics. */
  last?: Run;
}

type Sample = Omit<Timing, "walls">;

async function judge(check: () => boolean | Promise<boolean>): Promise<Pick<Sample, "outcome" | "fault">> {
  try {
    return (await check()) ? { outcome: "right" } : { outcome: "wrong", fault: "the answer is wrong" };
  } catch (error) {
    return { outcome: "wrong", fault: String(error).split("\n")[0] };
  }
}

async function sample(entrant: Entrant, round: number, cap: number | undefined): Promise<Sample> {
  if ("call" in entrant) {
    const [start, before] = [performance.now(), process.cpuUsage()];
    const verdict = await judge(() => entrant.call(round));
    const { user, system } = process.cpuUsage(before);
    return { ...verdict, wall: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
  }
  const command = typeof entrant.command === "function" ? entrant.command(round) : entrant.command;
  const last = await runCommand(command, { cap, ...entrant });
  const usage = { wall: last.wall, cpu: last.cpu, peakMb: last.peakMb, last };
  if (last.capped) return { ...usage, outcome: "capped" };
  if (last.status === null || !(entrant.statuses ?? [0]).includes(last.status)) {
    return {
      ...usage,
      outcome: "failed",
      fault: `status ${last.status}: ${last.stderr.trim().split("\n")[0].slice(0, 200)}`,
    };
  }
  return { ...usage, ...(await judge(() => entrant.check(last, round))) };
}

function summarise(samples: Sample[]): Timing {
  const walls = samples.map(({ wall }) => wall);
  const { outcome, fault, last } = samples[samples.length - 1];
  if (outcome === "wrong" || outcome === "failed") return { outcome, fault, last, walls, wall: Number.NaN };
  const cpus = samples.flatMap(({ cpu }) => cpu ?? []);
  const peaks = samples.flatMap(({ peakMb }) => peakMb ?? []);
  const capped = samples.filter((each) => each.outcome === "capped").length;
  return {
    outcome: capped * 2 >= samples.length ? "capped" : "right",
    wall: median(walls),
    // A capped run leaves no figure, and the median of the others would flatter.
    cpu: cpus.length === samples.length ? median(cpus) : undefined,
    peakMb: peaks.length > 0 ? Math.max(...peaks) : undefined,
    walls,
    last,
  };
}

/** Runs the entrants in turn, round after round, so that a busy spell falls on all of them alike. */
export async function timeInTurn(entrants: readonly Entrant[], runs: number, cap?: number): Promise<Timing[]> {
  const samples = entrants.map((): Sample[] => []);
  const wantsMore = (entrant: Entrant, taken: Sample[]): boolean => {
    const outcome = taken.at(-1)?.outcome ?? "right";
    // The same command would only reach the cap again; one with another seed may not.
    const varies = "command" in entrant && typeof entrant.command === "function";
    return taken.length < (entrant.runs ?? runs) && (outcome === "right" || (outcome === "capped" && varies));
  };
  while (entrants.some((entrant, index) => wantsMore(entrant, samples[index]))) {
    for (const [index, entrant] of entrants.entries()) {
      const taken = samples[index];
      if (wantsMore(entrant, taken)) taken.push(await sample(entrant, taken.length, cap));
    }
  }
  return samples.map(summarise);
}
