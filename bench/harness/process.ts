import { spawn, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** A program and its arguments. No shell is involved. */
export type Command = readonly string[];

export interface RunSettings {
  /** Standard input, as text or as a file. */
  input?: string | Uint8Array | { file: string };
  cwd?: string;
  env?: Record<string, string>;
  /** Seconds, after which the process and its children are ended. */
  cap?: number;
}

export interface Usage {
  /** Seconds. */
  wall: number;
  /** Seconds, user and system, children included. Absent where it cannot be measured. */
  cpu?: number;
  /** Resident, in megabytes. */
  peakMb?: number;
}

export interface Run extends Usage {
  stdout: string;
  stderr: string;
  /** Null if a signal ended it. */
  status: number | null;
  capped: boolean;
}

const DEFAULT_CAP = 60;
/** Node reads and parses these certificates at every start, which takes longer than a small puzzle. */
const { NODE_EXTRA_CA_CERTS: _, ...ENVIRONMENT } = process.env;
const running = new Set<number>();

export function findOnPath(name: string): string | undefined {
  if (name.includes("/")) return existsSync(name) ? name : undefined;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** GNU time, since Node does not report what a child used. Without it there is only the wall clock. */
export const METER = ["time", "gtime"]
  .map(findOnPath)
  .find((path) => path && /GNU/.test(spawnSync(path, ["--version"], { encoding: "utf8" }).stdout ?? ""));

/** A run's descendants. MiniZinc, for one, starts its solver in a group of its own, which would outlive the run. */
function descendantsOf(pid: number): number[] {
  const table = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout ?? "";
  const pairs = table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const family = [pid];
  for (const parent of family) for (const [child, its] of pairs) if (its === parent) family.push(child);
  return family.slice(1);
}

function endGroup(pid: number): void {
  for (const target of [-pid, ...descendantsOf(pid)]) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}

export function endAllRuns(): void {
  running.forEach(endGroup);
}

/** Runs one whole process. Its streams are files, so that this process takes no core while it is being timed. */
export async function runCommand(
  command: Command,
  { input = "", cwd, env, cap = DEFAULT_CAP }: RunSettings = {},
): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), "cluewright-run-"));
  const [inPath, outPath, errorPath, usagePath] = ["in", "out", "error", "usage"].map((name) => join(folder, name));
  const inline = typeof input === "string" || input instanceof Uint8Array;
  if (inline) writeFileSync(inPath, input);
  const stdio = [openSync(inline ? inPath : input.file, "r"), openSync(outPath, "w"), openSync(errorPath, "w")];
  const [program, ...args] = METER ? [METER, "-f", "%U %S %M", "-o", usagePath, ...command] : command;
  let capped = false;
  const start = performance.now();
  const child = spawn(program, args, { cwd, env: { ...ENVIRONMENT, ...env }, stdio, detached: true });
  const { pid } = child;
  if (pid !== undefined) running.add(pid);
  const timer = setTimeout(() => {
    capped = true;
    if (pid !== undefined) endGroup(pid);
  }, cap * 1000);
  try {
    const status = await new Promise<number | null>((resolve, reject) => child.on("exit", resolve).on("error", reject));
    const wall = (performance.now() - start) / 1000;
    const used = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(existsSync(usagePath) ? readFileSync(usagePath, "utf8") : "");
    const usage = used && { cpu: Number(used[1]) + Number(used[2]), peakMb: Number(used[3]) / 1024 };
    return {
      wall,
      ...usage,
      status,
      capped,
      stdout: readFileSync(outPath, "utf8"),
      stderr: readFileSync(errorPath, "utf8"),
    };
  } finally {
    clearTimeout(timer);
    if (pid !== undefined) running.delete(pid);
    for (const descriptor of stdio) closeSync(descriptor);
    rmSync(folder, { recursive: true, force: true });
  }
}
