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

/** Runs in the page. A move's time is from its key to the end of the next frame's work, less the wait for that frame. */
async function play([keys, side, filled, moves]: readonly [string[], number, number, number]): Promise<number[]> {
  const press = async (name: string) => {
    const key = name.replace("Shift+", "");
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: key !== name, bubbles: true }));
    await Promise.resolve();
  };
  const frame = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(0);
      }),
    );
  const times: number[] = [];
  const untimed = Math.floor(side * side * filled);
  for (let move = 0; times.length < moves; move++) {
    if (move % side === 0 && move > 0) for (const key of ["ArrowDown", "Home"]) await press(key);
    for (const key of keys.slice(0, -1)) await press(key);
    if (move >= untimed) await frame();
    const [before, start] = [JSON.stringify(localStorage), performance.now()];
    await press(keys[keys.length - 1]);
    const script = performance.now() - start;
    if (move >= untimed && JSON.stringify(localStorage) !== before) times.push(script + (await frame()));
    if (move > side * side) throw new Error("the keys made too few moves");
  }
  return times;
}

async function timesOf(browser: Browser, url: string, { puzzle, keys }: (typeof CASES)[number]): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  const link = deflateSync(JSON.stringify({ title: "Large", ...puzzle })).toString("base64url");
  await page.goto(`${url}#/open/1/${link}`);
  await page.locator(".surface").waitFor({ timeout: 120_000 });
  const times = await page.evaluate(play, [keys, SIDE, FILLED, MOVES] as const);
  await page.close();
  return times.sort((a, b) => a - b);
}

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
        const times = await timesOf(browser, url, each);
        const [least, median, slow] = [0, 0.5, 0.9].map((share) => times[Math.floor(share * MOVES)]);
        bench.table(["Moves", "Least, ms", "Median, ms", "Nine in ten, ms"], [[MOVES, least, median, slow]]);
        bench.target(`A move on a 30x30 ${each.name}`, median, { atMost: 16, unit: "ms" });
      });
    }
    await browser.close();
    server.close();
  },
};
