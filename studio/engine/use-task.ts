import { useEffect, useRef, useState } from "preact/hooks";
import { type Controls, type Problem, type Progress, problemOf } from "./core.ts";

type Job<T> = (controls: Required<Controls>) => Promise<T>;

interface Status {
  busy: boolean;
  /** Why the last run failed. */
  problem?: Problem;
  /** What the running job last said of itself. */
  progress?: string;
}

export interface Task extends Status {
  /**
   * Stops the last job and starts this one. Gives undefined if it failed or a later one took its place.
   * A verb that is stopped still gives a result, whose status is "interrupted".
   */
  run<T>(job: Job<T>): Promise<T | undefined>;
  stop(): void;
  /** Stops the job and forgets it, with its problem. */
  cancel(): void;
}

/** One job at a time, which ends when the component does. */
export function useTask(): Task {
  const [status, setStatus] = useState<Status>({ busy: false });
  const current = useRef<AbortController | undefined>(undefined);

  function drop(): void {
    current.current?.abort();
    current.current = undefined;
  }
  useEffect(() => drop, []);

  async function run<T>(job: Job<T>): Promise<T | undefined> {
    drop();
    const stopper = new AbortController();
    current.current = stopper;
    const isCurrent = () => current.current === stopper;
    const onProgress = (news: Progress) => {
      if (news.type === "progress" && isCurrent()) setStatus({ busy: true, progress: news.message });
    };
    setStatus({ busy: true });
    try {
      const value = await job({ signal: stopper.signal, onProgress });
      if (!isCurrent()) return undefined;
      setStatus({ busy: false });
      return value;
    } catch (error) {
      if (isCurrent()) setStatus({ busy: false, problem: stopper.signal.aborted ? undefined : problemOf(error) });
      return undefined;
    }
  }

  function cancel(): void {
    if (!current.current) return;
    drop();
    setStatus({ busy: false });
  }

  return { ...status, run, cancel, stop: () => current.current?.abort() };
}

/** Runs a job now, and again once `inputs` have been still for `delay` ms. The last value stays until the next comes. */
export function useDerived<T>(
  job: Job<T>,
  inputs: readonly unknown[],
  delay = 0,
): Task & { value?: T; fresh: boolean } {
  const task = useTask();
  const [done, setDone] = useState<{ value: T; inputs: readonly unknown[] }>();
  const isFirst = useRef(true);
  useEffect(() => {
    const start = async () => {
      const made = await task.run(async (controls) => ({ value: await job(controls), inputs }));
      if (made) setDone(made);
    };
    const timer = setTimeout(start, isFirst.current ? 0 : delay);
    isFirst.current = false;
    return () => clearTimeout(timer);
  }, inputs);
  const fresh = done?.inputs.every((input, at) => Object.is(input, inputs[at])) ?? false;
  return { ...task, value: done?.value, fresh };
}
