import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Comparison } from "./comparison.ts";
import { figure, markdownTable, type TableCell } from "./figures.ts";
import { type Command, findOnPath } from "./process.ts";
import { type Entrant, type Timing, timeInTurn } from "./timing.ts";

/** What each file in bench/suites exports as `suite`. */
export interface Suite {
  /** One line for the report's heading and `--list`. */
  about: string;
  /** Names for `--peer`, each with what it should run. */
  peers?: Record<string, string>;
  /** Names for `--data`, each with what it should point at. */
  data?: Record<string, string>;
  run(bench: Bench): Promise<void>;
}

export interface Settings {
  root: string;
  full: boolean;
  runs?: number;
  only?: RegExp;
  peers: Map<string, Command>;
  data: Map<string, string>;
  print(text: string): void;
  progress(text: string): void;
}

export interface Case {
  name: string;
  /** Ours is named "ours". An undefined entrant, such as a missing peer, is left out. */
  entrants: Record<string, Entrant | undefined>;
}

export interface Pace {
  /** The default is 3, or 5 with `--full`. */
  runs?: number;
  /** Seconds for one run. The default is 60. */
  cap?: number;
}

export interface Target {
  text: string;
  measured: string;
  wanted: string;
  verdict: "met" | "missed" | "skipped";
}

/** One suite's tools, and the record of what it found. */
export class Bench {
  readonly targets: Target[] = [];
  /** Our wrong answers and failures. Any of them fails the whole run. */
  readonly faults: string[] = [];
  private readonly skipped = new Set<string>();
  private folder: string | undefined;

  constructor(private readonly settings: Settings) {}

  /** Whether the long parts are wanted. */
  get full(): boolean {
    return this.settings.full;
  }

  /** A path in the repository. */
  path(...parts: string[]): string {
    return join(this.settings.root, ...parts);
  }

  /** Our built `cluewright` command with these arguments. */
  ours(...args: string[]): Command {
    return [process.execPath, this.path("dist/cluewright.cjs"), ...args];
  }

  /** A module of dist/, for timing in this process: `built<typeof import("../../src/x.ts")>("x.js")`. */
  built<Module>(file: string): Promise<Module> {
    return import(pathToFileURL(this.path("dist", file)).href);
  }

  /** A peer's command from `--peer`, or else `program` on PATH (null to not look). Missing, it is reported as skipped. */
  peer(name: string, program: string | null = name): Command | undefined {
    const command = this.settings.peers.get(name) ?? (program === null ? undefined : [program]);
    if (command && findOnPath(command[0])) return command;
    return this.skip(`the peer ${name} was not found; give \`--peer ${name}=COMMAND\``);
  }

  /** A path from `--data`. Missing, it is reported as skipped. */
  data(name: string): string | undefined {
    const path = this.settings.data.get(name);
    return path && existsSync(path) ? path : this.skip(`no ${name} data; give \`--data ${name}=PATH\``);
  }

  /** A path in the test data beside the repository, or in `--data shared=FOLDER`. Missing, it is reported as skipped. */
  shared(...parts: string[]): string | undefined {
    const path = resolve(this.settings.data.get("shared") ?? this.path("../shared"), ...parts);
    return existsSync(path) ? path : this.skip(`../shared/${parts.join("/")} is missing`);
  }

  /** The path of a temporary file, written if there are contents. It is removed when the suite ends. */
  scratch(name: string, contents?: string | Uint8Array): string {
    this.folder ??= mkdtempSync(join(tmpdir(), "cluewright-bench-"));
    const path = join(this.folder, name);
    if (contents !== undefined) writeFileSync(path, contents);
    return path;
  }

  /** A part with a heading, which `--only` can pick. If it throws, the suite goes on with the next. */
  async section(title: string, work: () => Promise<void>): Promise<void> {
    if (this.settings.only && !this.settings.only.test(title)) return;
    this.note(`### ${title}`);
    try {
      await work();
    } catch (error) {
      this.fault(`${title}: ${error instanceof Error ? error.stack : error}`);
    }
  }

  /** Times one entrant of ours, and prints nothing. */
  async measure(name: string, ours: Entrant, pace: Pace = {}): Promise<Timing> {
    return (await this.timeCase({ name, entrants: { ours } }, pace)).ours;
  }

  /** Times every case, and prints the table. */
  async compare(cases: readonly Case[], pace: Pace = {}): Promise<Comparison> {
    const comparison = new Comparison();
    for (const each of cases) comparison.cases.set(each.name, await this.timeCase(each, pace));
    this.note(comparison.toMarkdown());
    return comparison;
  }

  table(header: readonly string[], rows: readonly (readonly TableCell[])[]): void {
    this.note(markdownTable(header, rows));
  }

  /** A paragraph of the report. */
  note(text: string): void {
    this.settings.print(`${text}\n`);
  }

  skip(reason: string): undefined {
    if (!this.skipped.has(reason)) this.note(`Skipped: ${reason}.`);
    this.skipped.add(reason);
  }

  /** Reports a wrong answer of ours that no entrant's check covers. */
  fault(text: string): void {
    this.faults.push(text);
    this.note(`**Fault:** ${text}`);
  }

  /** Undefined was not measured, and is skipped; NaN is missed. A timing stands for its wall time, unless it was capped. */
  target(
    text: string,
    found: number | Timing | undefined,
    goal: { atLeast?: number; atMost?: number; unit?: string },
  ): void {
    const { atLeast, atMost, unit } = goal;
    const value = typeof found !== "object" ? found : found.outcome === "right" ? found.wall : Number.NaN;
    const withUnit = (amount: number): string => (unit ? `${figure(amount)} ${unit}` : figure(amount));
    const bounds = [
      atLeast !== undefined && `at least ${withUnit(atLeast)}`,
      atMost !== undefined && `at most ${withUnit(atMost)}`,
    ];
    const met = value !== undefined && value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    this.targets.push({
      text,
      measured: value === undefined ? "-" : Number.isNaN(value) ? "no answer" : withUnit(value),
      wanted: atLeast !== undefined && atLeast === atMost ? withUnit(atLeast) : bounds.filter(Boolean).join(", "),
      verdict: value === undefined ? "skipped" : met ? "met" : "missed",
    });
  }

  dispose(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  private async timeCase({ name, entrants }: Case, pace: Pace): Promise<Record<string, Timing>> {
    this.settings.progress(name);
    const present = Object.entries(entrants).filter((entry): entry is [string, Entrant] => entry[1] !== undefined);
    const runs = this.settings.runs ?? pace.runs ?? (this.full ? 5 : 3);
    const timings = await timeInTurn(
      present.map(([, entrant]) => entrant),
      runs,
      pace.cap,
    );
    this.settings.progress("");
    for (const [index, [entrant]] of present.entries()) {
      const { fault } = timings[index];
      if (fault && entrant.startsWith("ours")) this.fault(`${name}: ${fault}`);
      else if (fault) this.note(`${entrant} on ${name}: ${fault}`);
    }
    return Object.fromEntries(present.map(([entrant], index) => [entrant, timings[index]]));
  }
}
