import { availableParallelism } from "node:os";
import type { Host, Job, JobEvent, Watch } from "../jobs/job.ts";

/** Most puzzles are done sooner, and for them a second thread would only cost time and memory. */
const PATIENCE_MS = 1000;
const MOST_LANES = 4;
const LOOK_MS = 250;
/** Each lane builds a model of its own. Together they may take this much; a lone lane takes what it needs. */
const MOST_BYTES = 800 << 20;
const UNSETTLED = ["timeout", "interrupted", "error"];

/** Calls made at the same time share the cores. */
let racesOn = 0;

/** Luck matters most in the search for a first or second solution. A seed asks for one repeatable search. */
function mayRace({ verb, input, options, live, streaming }: Job): boolean {
  const wantsFew = verb === "check" || (verb === "solve" && !options.all && (options.n ?? 1) === 1);
  const isFree = options.seed === undefined && options.solver === undefined && options.jobs !== 1;
  return wantsFew && isFree && live === true && !streaming && input.type !== "chunk";
}

const isAnswer = (event: JobEvent) => event.type === "output" || event.type === "result" || event.type === "tally";

function settles(events: JobEvent[]): boolean {
  return events.some((event) => event.type === "tally" && !UNSETTLED.some((status) => status in event.statuses));
}

/**
 * Runs a job and, if it is one puzzle that proves slow, rivals that search differently on the spare cores.
 * A rival wins only by settling the puzzle before the first lane has begun to answer.
 */
export function race(job: Job, watch: Watch, run: Host["run"]): Promise<void> {
  if (!mayRace(job)) return run(job, watch);
  return new Promise((resolve, reject) => {
    const [first, rivals] = [new AbortController(), new AbortController()];
    const bytesAtStart = process.memoryUsage.rss();
    const bytesTaken = () => process.memoryUsage.rss() - bytesAtStart;
    let winner: number | undefined;
    let timer: NodeJS.Timeout | undefined;

    function decide(lane: number): boolean {
      if (winner === undefined) {
        winner = lane;
        clearTimeout(timer);
        if (timer) rivals.abort();
        if (lane > 0) first.abort();
      }
      return winner === lane;
    }

    function interrupt(): void {
      decide(0);
      first.abort();
    }

    async function runRival(lane: number): Promise<void> {
      const events: JobEvent[] = [];
      const onEvent = (event: JobEvent) => isAnswer(event) && events.push(event);
      await run({ ...job, lane, live: false }, { signal: rivals.signal, onEvent });
      if (!settles(events) || !decide(lane)) return;
      for (const event of events) await watch.onEvent(event);
      resolve();
    }

    function startRivals(): void {
      const wanted = job.options.jobs ?? Math.min(Math.floor(availableParallelism() / racesOn), MOST_LANES);
      const lanes = Math.min(wanted, Math.floor(MOST_BYTES / Math.max(1, bytesTaken())));
      for (let lane = 1; lane < lanes; lane++) runRival(lane).catch(reject);
      timer = setInterval(() => bytesTaken() > MOST_BYTES && rivals.abort(), LOOK_MS).unref();
    }

    function onEvent(event: JobEvent): unknown {
      if (event.type === "read" && event.total === 1) timer = setTimeout(startRivals, PATIENCE_MS).unref();
      const isHeard = isAnswer(event) ? decide(0) : !winner;
      return isHeard ? watch.onEvent(event) : undefined;
    }

    if (watch.signal?.aborted) interrupt();
    watch.signal?.addEventListener("abort", interrupt);
    racesOn++;
    run(job, { signal: first.signal, onEvent })
      .then(() => decide(0) && resolve())
      .catch((error) => decide(0) && reject(error))
      .finally(() => {
        racesOn--;
        watch.signal?.removeEventListener("abort", interrupt);
      });
  });
}
