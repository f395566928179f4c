import { execFileSync } from "node:child_process";
import { deflateSync } from "node:zlib";
import { type Browser, chromium } from "playwright-core";
import { Random } from "../../src/base/random.ts";
import { serveFolder } from "../../src/node/studio-server.ts";
import type { Suite } from "../harness/bench.ts";
import { findOnPath } from "../harness/process.ts";

const SIDE = 30;
const MOVES = 40;
/** How much of each board is filled in before the moves that are timed. */
const FILLED = 0.7;

const random = new Random(1);
const chance = (share: number) => random.word() % 1000 < share * 1000;
const upTo = (most: number) => 1 + (random.word() % most);
const grid = <T>(each: (row: number, column: number) => T) =>
  Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, column) => each(row + 1, column + 1)));

function pencil(genre: string, share: number, most: number) {
  const rows = grid(() => (chance(share) ? upTo(most) : ".")).map((row) => row.join(" "));
  return { kind: "pencil", text: [`${genre} ${SIDE}x${SIDE}`, ...rows].join("\n") };
}

function nonogram() {
  const rows = grid(() => Number(chance(0.7)));
  const clue = (line: number[]) => Array.from(line.join("").match(/1+/g) ?? [], (run) => run.length).join(",");
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  const lines = [`width ${SIDE}`, `height ${SIDE}`, "rows", ...rows.map(clue), "columns", ...columns.map(clue)];
  return { kind: "nonogram", text: lines.join("\n") };
}

/** `keys` make one move, at a new place each time. */
const CASES = [
  { name: "Nonogram", puzzle: nonogram(), keys: ["ArrowRight", " "] },
  { name: "Nurikabe (shading)", puzzle: pencil("nurikabe", 0.1, 5), keys: ["ArrowRight", " "] },
  { name: "Slitherlink (lines)", puzzle: pencil("slitherlink", 0.45, 3), keys: ["Shift+ArrowRight"] },
  { name: "Fillomino (numbers)", puzzle: pencil("fillomino", 0.3, 6), keys: ["ArrowRight", "3"] },
];

/** Runs in the page. Gives the time of the keys' scripts and of the next frame's work, without the wait between. */
async function pressAll(names: string[]): Promise<number> {
  const start = performance.now();
  for (const name of names) {
    const key = name.replace("Shift+", "");
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: key !== name, bubbles: true }));
    await Promise.resolve();
  }
  const script = performance.now() - start;
  await new Promise(requestAnimationFrame);
  const frameStart = performance.now();
  const { port1, port2 } = new MessageChannel();
  await new Promise((drawn) => {
    port1.onmessage = drawn;
    port2.postMessage(0);
  });
  return script + performance.now() - frameStart;
}

/** Each move's milliseconds by the clock, and on the page's own thread. */
async function timesOf(browser: Browser, url: string, { puzzle, keys }: (typeof CASES)[number]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  const link = deflateSync(JSON.stringify({ title: "Large", ...puzzle })).toString("base64url");
  await page.goto(`${url}#/open/1/${link}`);
  await page.locator(".surface").waitFor({ timeout: 120_000 });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 *
    ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  const saved = () => page.evaluate(() => JSON.stringify(localStorage));
  const keysOf = (move: number) => [...(move % SIDE === 0 && move > 0 ? ["ArrowDown", "Home"] : []), ...keys];

  const untimed = Math.floor(SIDE * SIDE * FILLED);
  await page.evaluate(pressAll, Array.from({ length: untimed }, (_, move) => keysOf(move)).flat());
  const times = { wall: [] as number[], cpu: [] as number[] };
  for (let move = untimed; times.wall.length < MOVES; move++) {
    if (move > SIDE * SIDE) throw new Error("the keys made too few moves");
    await page.evaluate(pressAll, keysOf(move).slice(0, -1));
    const [before, start] = [await saved(), await busy()];
    const wall = await page.evaluate(pressAll, keys.slice(-1));
    const cpu = (await busy()) - start;
    if ((await saved()) === before) continue;
    times.wall.push(wall);
    times.cpu.push(cpu);
  }
  await page.close();
  return times;
}

const quantile = (times: number[], share: number) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)];

export const suite: Suite = {
  about: "How soon the studio draws a move on a large board",
  peers: { chromium: "the browser" },
  async run(bench) {
    const command = bench.peer("chromium");
    if (!command) return;
    execFileSync("npm", ["run", "build:studio"], { cwd: bench.path(), stdio: "ignore" });
    const { server, url } = await serveFolder(bench.path("dist/studio"), 0);
    const browser = await chromium.launch({ executablePath: findOnPath(command[0]), args: ["--disable-gpu"] });
    for (const each of CASES) {
      await bench.section(each.name, async () => {
        const { wall, cpu } = await timesOf(browser, url, each);
        const row = [MOVES, quantile(wall, 0.5), quantile(wall, 0.9), quantile(cpu, 0.5)];
        bench.table(["Moves", "Median, ms", "Nine in ten, ms", "Median CPU, ms"], [row]);
        bench.target(`A move on a 30x30 ${each.name}`, quantile(wall, 0.5), { atMost: 16, unit: "ms" });
      });
    }
    await browser.close();
    server.close();
  },
};
