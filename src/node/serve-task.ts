import { receiveMessageOnPort } from "node:worker_threads";
import type { Platform } from "../api/context.ts";
import { PuzzleError } from "../base/errors.ts";
import type { Link } from "../jobs/outbox.ts";
import { runJob, type Workplace } from "../jobs/run-job.ts";
import { identify } from "../kits/registry.ts";
import { printer } from "../present/printer.ts";
import { optionalPackage, resourcesFor } from "./resources.ts";
import { OLD_NODE } from "./start/version.ts";
import { MOST_UNREAD, Slot, type SolverReply, type Task } from "./task.ts";

const POLL_MS = 20;

function linkTo({ port, control }: Task): Link {
  const interrupted = () => Atomics.load(control, Slot.stop) !== 0;
  return {
    interrupted,
    begin: (index) => Atomics.store(control, Slot.puzzle, index),
    send(parcel) {
      let unread = Atomics.add(control, Slot.unread, parcel.weight) + parcel.weight;
      const bytes = parcel.events.flatMap((event) =>
        event.type === "output" && typeof event.data !== "string" ? [event.data.buffer as ArrayBuffer] : [],
      );
      port.postMessage(parcel, bytes);
      while (unread > MOST_UNREAD && !parcel.last && !interrupted()) {
        Atomics.wait(control, Slot.unread, unread, POLL_MS * 5);
        unread = Atomics.load(control, Slot.unread);
      }
    },
  };
}

async function solverRunner({ port, control }: Task, unfit: (reason: string) => void): Promise<Platform["runSolver"]> {
  const { parseSolverOutput } = await import("../sat/dimacs.ts");
  return (command, dimacs, budget) => {
    const before = Atomics.load(control, Slot.replies);
    port.postMessage({ command, dimacs });
    let cancelled = false;
    while (Atomics.wait(control, Slot.replies, before, POLL_MS) === "timed-out") {
      if (cancelled || !budget.stopReason()) continue;
      cancelled = true;
      port.postMessage({ cancel: true });
    }
    const reply: SolverReply = receiveMessageOnPort(port)?.message;
    budget.check();
    try {
      if ("problem" in reply) throw new PuzzleError(reply.problem.message, reply.problem);
      return parseSolverOutput(reply.output);
    } catch (error) {
      if (error instanceof PuzzleError) unfit(error.message);
      throw error;
    }
  };
}

const picture: Workplace["picture"] = {
  async png(font) {
    if (OLD_NODE) throw new PuzzleError(OLD_NODE);
    const { sceneToPng } = await import("./png.ts");
    return (scene) => sceneToPng(scene, font);
  },
  async pdf(settings, write) {
    if (OLD_NODE) throw new PuzzleError(OLD_NODE);
    return (await import("./press.ts")).openPdf(settings, write);
  },
  blankPage: async () => (await import("./studio-files.ts")).blankPage(),
};

/** The worker's side of one job. */
export async function serveTask(task: Task): Promise<void> {
  const { job } = task;
  const link = linkTo(task);
  const unfit = (reason: string) => link.send({ events: [{ type: "unfit", reason }], weight: 0 });
  const resources: Platform["resources"] = {
    ...resourcesFor(job.imports),
    optionalPackage: async (name) => optionalPackage(name) ?? unfit(`the package ${name} is not installed`),
  };
  const platform = {
    resources,
    runSolver: job.options.solver === undefined ? undefined : await solverRunner(task, unfit),
  };
  await runJob(job, link, { platform, identify, printer, picture });
}
