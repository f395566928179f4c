import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { SolverReply } from "./task.ts";

/** The exit statuses that SAT solvers agree on. Some end with 0 whatever they found. */
const VERDICTS: Record<number, string> = { 10: "SATISFIABLE", 20: "UNSATISFIABLE" };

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

/** MiniSat gives its values only in a file, which it can be told of only after a file to read. */
function filesForMiniSat(dimacs: string) {
  const folder = mkdtempSync(join(tmpdir(), "cluewright-"));
  const [formula, answer] = [join(folder, "formula.cnf"), join(folder, "answer")];
  writeFileSync(formula, dimacs);
  return {
    args: [formula, answer],
    /** As the `s` and `v` lines of other solvers. */
    answer() {
      const text = existsSync(answer) ? readFileSync(answer, "latin1") : "";
      return text.replace(/^(UN)?SAT\r?\n/, "\ns $1SATISFIABLE\nv ");
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** Why a solver's output is not to be believed. Nothing can check "no solution" afterwards. */
function doubtAbout(output: string, status: number | null, signal: string | null): string | undefined {
  const verdicts = new Set(Array.from(output.matchAll(/^s (.*)$/gm), ([, verdict]) => verdict.trim()));
  const [verdict] = verdicts;
  if (verdicts.size > 1) return `gave more than one verdict (${[...verdicts].join(", ")})`;
  if (status === 0) return undefined;
  const meant = VERDICTS[status ?? 0];
  if (!meant) return `ended with ${signal ?? `status ${status}`}`;
  return verdict && verdict !== meant ? `printed ${verdict}, but its exit status ${status} means ${meant}` : undefined;
}

/** Hands one formula to a solver. `reply` is called once, even after `kill`. */
export function runNativeSolver(command: string, dimacs: string, reply: (reply: SolverReply) => void): () => void {
  const [program = "", ...args] = wordsOf(command);
  // In a group of its own, a wrapper script's children can be ended too. But then Ctrl-C misses it, unless we pass it on.
  const detached = process.platform !== "win32" && process.listenerCount("SIGINT") > 0;
  let files: ReturnType<typeof filesForMiniSat> | undefined;
  let child: ChildProcess;
  try {
    if (/^minisat/i.test(basename(program))) files = filesForMiniSat(dimacs);
    child = spawn(program, [...args, ...(files?.args ?? [])], { detached, windowsHide: true });
  } catch (error) {
    files?.remove();
    reply(failure(command, program ? `could not be started (${(error as Error).message})` : "is not a command"));
    return () => {};
  }
  const output: Buffer[] = [];
  let complaint = "";
  const finish = (result: SolverReply) => {
    files?.remove();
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
    const text = Buffer.concat(output).toString("latin1") + (files?.answer() ?? "");
    const doubt = doubtAbout(text, status, signal);
    const said = complaint.trim().split("\n").at(-1);
    finish(doubt ? failure(command, `${doubt}${said ? `: ${said}` : ""}`) : { output: text });
  });
  // A solver may answer, or fail, before it has read everything.
  child.stdin?.on("error", () => {}).end(dimacs);
  return kill;
}
