import { lengthOf, type Step } from "../../src/reason/step.ts";
import type { Bench, Suite } from "../harness/bench.ts";
import { median } from "../harness/figures.ts";
import { jsonLines, rowsIn } from "../harness/json-lines.ts";
import { rankCorrelation } from "./sudoku-grading/ranks.ts";

interface Link {
  genre: string;
  url: string;
  width: number;
  height: number;
  origin: string;
}

interface GameId {
  genre: string;
  id: string;
  params: string;
  level: string | null;
}

interface Answer {
  status: string;
  steps: Step[];
  rating: number;
  solutions: { cells?: number[][]; lines?: Sides; borders?: Sides }[];
}

type Sides = { h: string[]; v: string[] };

const FOLLOWABLE = 12;
const SHORT = 8;
/** Without `--full`, one in this many 10x10 puzzles is timed. */
const TIMED_STRIDE = 4;

const percent = <Item>(items: readonly Item[], fits: (item: Item) => boolean) =>
  (100 * items.filter(fits).length) / items.length;
const withLinks = (steps: readonly Step[]): Step[] => steps.flatMap((step) => [step, ...withLinks(step.chain ?? [])]);

/** Those of the pencil kit: Sudoku and nonograms have techniques of their own. */
const published = (folder: string) =>
  rowsIn<Link>(folder, "links").filter(
    ({ genre, origin, width, height }) =>
      origin === "published" && Math.max(width, height) <= 10 && !["sudoku", "nonogram"].includes(genre),
  );

async function answersTo(bench: Bench, verb: string, name: string, inputs: readonly string[]): Promise<Answer[]> {
  const command = bench.ours(verb, "--json", bench.scratch(`${name}.txt`, inputs.join("\n")));
  const check = ({ stdout }: { stdout: string }) => jsonLines(stdout).length === inputs.length;
  const { last } = await bench.measure(`${verb} ${name}`, { command, check }, { runs: 1, cap: 900 });
  return jsonLines<Answer>(last?.stdout ?? "");
}

/** The solution's values, by the names of their facts. */
function factsIn({ cells = [], lines, borders }: Answer["solutions"][number]): Map<string, number> {
  const facts = new Map(
    cells.flatMap((row, r) => row.map((value, c): [string, number] => [`r${r + 1}c${c + 1}`, value])),
  );
  const { h = [], v = [] } = lines ?? borders ?? {};
  for (const [r, row] of h.entries()) {
    for (const [c, digit] of [...row].entries())
      facts.set(r < v.length ? `r${r + 1}c${c + 1}:top` : `r${r}c${c + 1}:bottom`, Number(digit));
  }
  for (const [r, row] of v.entries()) {
    for (const [c, digit] of [...row].entries())
      facts.set(c < row.length - 1 ? `r${r + 1}c${c + 1}:left` : `r${r + 1}c${c}:right`, Number(digit));
  }
  return facts;
}

function isTrue({ status, steps }: Answer, { solutions: [solution] }: Answer): boolean {
  const values = factsIn(solution);
  const learnt = steps.flatMap(({ learns }) => learns).filter(({ name }) => values.has(name));
  return (
    status === "solved" &&
    learnt.every((fact) => ("is" in fact ? values.get(fact.name) === fact.is : values.get(fact.name) !== fact.not))
  );
}

async function lengths(bench: Bench, folder: string): Promise<void> {
  const links = published(folder);
  const urls = links.map(({ url }) => url);
  const [explained, solved] = [
    await answersTo(bench, "explain", "published", urls),
    await answersTo(bench, "solve", "published", urls),
  ];
  for (const [at, url] of urls.entries())
    if (!isTrue(explained[at], solved[at])) bench.fault(`${url} is not explained to its solution`);
  const figuresOf = (answers: readonly Answer[]) => {
    // A search shows no links, so it counts as the longest of steps.
    const all = answers.map(({ steps }) =>
      steps.map((step) => (step.technique === "search" ? Infinity : lengthOf(step))),
    );
    return [percent(all, (own) => Math.max(...own) <= FOLLOWABLE), percent(all.flat(), (length) => length <= SHORT)];
  };
  const rows = [...new Set(links.map(({ genre }) => genre))].sort().map((genre) => {
    const own = explained.filter((_, at) => links[at].genre === genre);
    return [genre, own.length, ...figuresOf(own)];
  });
  bench.table(["Genre", "Puzzles", "% with no step over 12", "% of steps of at most 8"], rows);
  const [puzzles, steps] = figuresOf(explained);
  bench.target("Puzzles with no step longer than 12", puzzles, { atLeast: 80, unit: "%" });
  bench.target("Steps of length at most 8", steps, { atLeast: 95, unit: "%" });
  const longest = withLinks(explained.flatMap(({ steps }) => steps)).reduce(
    (most, { text }) => Math.max(most, text.length),
    0,
  );
  bench.target("The longest text of a step or a link", longest, { atMost: 300, unit: "characters" });
}

async function levels(bench: Bench, folder: string): Promise<void> {
  // The costs were tuned on the even lines.
  const heldOut = rowsIn<GameId>(folder, "tatham").filter(({ level }, at) => level !== null && at % 2 === 1);
  const rows: [string, number, number, number][] = [];
  for (const genre of new Set(heldOut.map((game) => game.genre))) {
    const games = heldOut.filter((game) => game.genre === genre);
    // Each game's levels are listed from its easiest.
    const names = [...new Set(games.map(({ level }) => level))];
    if (names.length < 3) continue;
    const ratings = (
      await answersTo(
        bench,
        "grade",
        genre,
        games.map(({ id }) => id),
      )
    ).map(({ rating }) => rating);
    rows.push([
      genre,
      names.length,
      games.length,
      rankCorrelation(
        ratings,
        games.map(({ level }) => names.indexOf(level)),
      ),
    ]);
  }
  bench.table(["Genre", "Levels", "Puzzles", "Rank correlation"], rows);
  const correlations = rows.map((row) => row[3]);
  bench.target("The mean rank correlation", correlations.reduce((a, b) => a + b) / rows.length, { atLeast: 0.8 });
  bench.target("The lowest", Math.min(...correlations), { atLeast: 0.5 });
}

async function speed(bench: Bench, folder: string): Promise<void> {
  const links = published(folder)
    .filter(({ width, height }) => width === 10 && height === 10)
    .filter((_, at) => bench.full || at % TIMED_STRIDE === 0);
  const medianWith = async (...flags: string[]) => {
    const times: number[] = [];
    for (const { genre, url } of links) {
      const check = ({ stdout }: { stdout: string }) => JSON.parse(stdout).steps.length > 0;
      times.push(
        (await bench.measure(genre, { command: bench.ours("explain", "--json", ...flags, url), check }, { runs: 1 }))
          .wall,
      );
    }
    return median(times);
  };
  bench.target(`A first hint, in the median of ${links.length}`, await medianWith("--steps", "1"), {
    atMost: 0.3,
    unit: "s",
  });
  bench.target("The whole explanation", await medianWith(), { atMost: 1, unit: "s" });
}

export const suite: Suite = {
  about:
    "Hints for pencil puzzles: how long their steps are, how well they grade, and how soon they come, whole process",
  async run(bench) {
    const folder = bench.shared("data/pencil");
    if (!folder) return;
    await bench.section("Steps for published puzzles of up to 10x10", () => lengths(bench, folder));
    await bench.section("Ratings beside Simon Tatham's levels", () => levels(bench, folder));
    await bench.section("Speed on 10x10", () => speed(bench, folder));
  },
};
