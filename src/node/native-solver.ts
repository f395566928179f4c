import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { SolverReply } from "./task.ts";

const running = new Set<() => void>();

process.on("exit", () => {
  for (const kill of running) kill();
});

/** Splits at spaces, except within quotes. No shell is involved. */
function wordsOf(command: string): string[] {
  if (existsSync(command)) return [command];
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
}

function failure(command: string, cause: string): SolverReply {
  const fix = "name a DIMACS solver on PATH, such as kissat or cadical, or leave out --solver";
  return { problem: { message: `the solver "${command}" ${cause}`, fix } };
}

/** Feeds one formula to a solver's standard input. `reply` is called once, even after `kill`. */
export function runNativeSolver(command: string, dimacs: string, reply: (reply: SolverReply) => void): () => void {
  const [program = "", ...args] = wordsOf(command);
  // In a group of its own, a wrapper script's children can be ended too. But then Ctrl-C misses it, unless we pass it on.
  const detached = process.platform !== "win32" && process.listenerCount("SIGINT") > 0;
  let child: ChildProcess;
  try {
    child = spawn(program, args, { detached, windowsHide: true });
  } catch {
    reply(failure(command, "is not a command"));
    return () => {};
  }
  const output: Buffer[] = [];
  let complaint = "";
  const finish = (result: SolverReply) => {
    if (running.delete(kill)) reply(result);
  };
  function kill() {
    if (!running.has(kill)) return;
    try {
      if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
    finish(failure(command, "was stopped"));
  }
  running.add(kill);

  child.stdout?.on("data", (data: Buffer) => output.push(data));
  child.stderr?.on("data", (data: Buffer) => {
    complaint = (complaint + data).slice(-400);
  });
  child.on("error", (error: NodeJS.ErrnoException) => {
    finish(failure(command, error.code === "ENOENT" ? "was not found" : `could not be started (${error.code})`));
  });
  child.on("close", (status, signal) => {
    const text = Buffer.concat(output).toString("latin1");
    if (!signal && (status === 0 || /^s /m.test(text))) return finish({ output: text });
    const said = complaint.trim().split("\n").at(-1);
    finish(failure(command, `ended with ${signal ?? `status ${status}`}${said ? `: ${said}` : ""}`));
  });
  // A solver may answer, or fail, before it has read everything.
  child.stdin?.on("error", () => {}).end(dimacs);
  return kill;
}
