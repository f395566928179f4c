import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { builtPath } from "./built.ts";
import { ROOT } from "./needs.ts";

interface Settings {
  /** Standard input. Null leaves it open. */
  input?: string | Uint8Array | null;
  cwd?: string;
  env?: Record<string, string>;
  command?: "cluewright" | "sentient";
}

/** Starts the built command. `printed(pattern)` waits for output on either stream; `done` is how it ended. */
export function startCli(args: string[], { input = "", cwd = ROOT, env, command = "cluewright" }: Settings = {}) {
  const child = spawn(process.execPath, [builtPath(`${command}.cjs`), ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  // The command may end without reading all its input.
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);

  const closed = new Promise<number | null>((resolve) => child.on("close", resolve));
  const done = closed.then((status) => ({
    status,
    ...seen,
    /** Each line of standard output, parsed. */
    get json() {
      return seen.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  }));
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(seen.stdout) ?? pattern.exec(seen.stderr);
        if (match) resolve(match);
      };
      child.stdout.on("data", look);
      child.stderr.on("data", look);
      closed.then(() => reject(new Error(`ended without printing ${pattern}:\n${seen.stdout}${seen.stderr}`)));
      look();
    });
  return { child, printed, done };
}

/** Runs the built command to its end: `{ status, stdout, stderr, json }`. */
export function runCli(args: string[], settings?: Settings) {
  return startCli(args, settings).done;
}

/** A folder holding these files, removed when the current test ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cluewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
