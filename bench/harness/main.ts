import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { resolve } from "node:path";
import { InvalidArgumentError, program } from "commander";
import { Bench, type Settings, type Suite } from "./bench.ts";
import { figure } from "./figures.ts";
import { endAllRuns, METER } from "./process.ts";

type Pairs = [name: string, value: string][];
type Suites = Map<string, () => Promise<Suite>>;

interface Flags {
  full?: boolean;
  list?: boolean;
  runs?: number;
  only?: RegExp;
  peer?: Pairs;
  data?: Pairs;
}

function pair(text: string, earlier: Pairs = []): Pairs {
  const match = /^([^=]+)=(.*\S.*)$/.exec(text);
  if (!match) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return [...earlier, [match[1], match[2]]];
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

/** Splits at spaces, except inside quotes. */
function words(command: string): string[] {
  return Array.from(command.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), (match) => match[1] ?? match[2] ?? match[3]);
}

async function list(suites: Suites): Promise<void> {
  for (const [name, load] of suites) {
    const { about, peers = {}, data = {} } = await load();
    console.log(`${name}: ${about}`);
    for (const [peer, help] of Object.entries(peers)) console.log(`  --peer ${peer}=COMMAND  ${help}`);
    for (const [key, help] of Object.entries(data)) console.log(`  --data ${key}=PATH  ${help}`);
  }
}

function method(): string {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, ${figure(totalmem() / 2 ** 30)} GB`;
  return [
    `${machine}, Node ${process.versions.node}, load ${figure(loadavg()[0])} at the start.`,
    "Times are medians, in seconds; MB is peak resident memory; a ratio is the peer's wall time over ours.",
    ...(METER ? [] : ["GNU time was not found, so the CPU time and memory of processes are not measured."]),
  ].join("\n");
}

/** The exit status: 1 if an answer of ours was wrong or a command of ours failed. A missed target is only reported. */
export async function main(root: string, suites: Suites): Promise<number> {
  program
    .name("npm run bench --")
    .argument("[suite...]", `any of ${[...suites.keys()].join(", ")}; the default is all`)
    .option("--full", "add the long parts, and more runs")
    .option("--peer <name=command>", "how to run a peer that is not on PATH; repeatable", pair)
    .option("--data <name=path>", "where a suite's outside data is; repeatable", pair)
    .option("--only <pattern>", "just the sections whose titles match", (text) => new RegExp(text, "i"))
    .option("--runs <n>", "runs of each case", count)
    .option("--list", "describe the suites, with their peers and data")
    .parse();
  const flags = program.opts<Flags>();
  const unknown = program.args.find((name) => !suites.has(name));
  if (unknown) program.error(`there is no suite "${unknown}"; choose from ${[...suites.keys()].join(", ")}`);
  const chosen = new Map([...suites].filter(([name]) => program.args.length === 0 || program.args.includes(name)));
  if (flags.list) return list(chosen).then(() => 0);

  // Peers run in process groups of their own, which Ctrl-C does not reach.
  process.on("exit", endAllRuns);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
  const settings: Settings = {
    root,
    full: flags.full ?? false,
    runs: flags.runs,
    only: flags.only,
    peers: new Map(flags.peer?.map(([name, command]) => [name, words(command)])),
    data: new Map(flags.data?.map(([name, path]) => [name, resolve(process.env.INIT_CWD ?? ".", path)])),
    print: console.log,
    progress: (text) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`),
  };
  console.log(`${method()}\n`);
  const benches: Bench[] = [];
  for (const [name, load] of chosen) benches.push(await runSuite(name, load, settings));
  const verdicts = benches.flatMap(({ targets }) => targets.map(({ verdict }) => verdict));
  const tally = ["met", "missed", "skipped"].map(
    (word) => `${verdicts.filter((each) => each === word).length} ${word}`,
  );
  const faults = benches.flatMap((bench) => bench.faults).length;
  console.log(`Targets: ${tally.join(", ")}. Faults: ${faults}.`);
  return faults > 0 ? 1 : 0;
}

async function runSuite(name: string, load: () => Promise<Suite>, settings: Settings): Promise<Bench> {
  const bench = new Bench(settings);
  process.on("exit", () => bench.dispose());
  bench.note(`## ${name}`);
  try {
    const suite = await load();
    bench.note(suite.about);
    await suite.run(bench);
  } catch (error) {
    bench.fault(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
  bench.dispose();
  if (bench.targets.length > 0) {
    bench.note("### Targets");
    const rows = bench.targets.map(({ text, measured, wanted, verdict }) => [text, measured, wanted, verdict]);
    bench.table(["target", "measured", "wanted", "verdict"], rows);
  }
  return bench;
}
