import { readFileSync } from "node:fs";
import type { Bench } from "../../harness/bench.ts";
import type { Command, Run } from "../../harness/process.ts";
import type { Entrant } from "../../harness/timing.ts";
import { entriesIn, meanScoreOf, readScores, type Scores } from "./judge.ts";

/** A line of expected.tsv. */
export interface Row {
  name: string;
  frame: string;
  list: string;
  minScore: number;
  fillable: string;
}

const LIST_FILES: Record<string, string> = { french: "french.txt.gz", "english-scored": "english-scored.dict.gz" };

/** The rows whose list is in the shared data. */
export function readRows(folder: string): Row[] {
  const lines = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1);
  return lines.flatMap((line) => {
    const [frame, list, minScore, fillable] = line.split("\t");
    if (!(list in LIST_FILES)) return [];
    const paths = { frame: `${folder}/frames/${frame}.txt`, list: `${folder}/lists/${LIST_FILES[list]}` };
    return { name: `${frame}, ${list} ${minScore}`, ...paths, minScore: Number(minScore), fillable };
  });
}

const scoresByList = new Map<string, Scores>();

/**
 * One row's entrants. We read the whole gzipped list; each peer gets it unpacked and already cut to the minimum score.
 * `means` gathers the mean word score of every fill, by entrant.
 */
export class Contest {
  readonly means: Record<string, number[]> = { ours: [], ingrid: [], qxw: [] };
  private readonly rows: string[];
  private readonly scores: Scores;

  constructor(
    private readonly bench: Bench,
    readonly row: Row,
  ) {
    this.rows = readFileSync(row.frame, "utf8").trim().split("\n");
    this.scores = scoresByList.get(row.list) ?? readScores(row.list);
    scoresByList.set(row.list, this.scores);
  }

  /** One thread, and a new seed each round. */
  ours(...more: string[]): Entrant {
    const { frame, list, minScore } = this.row;
    const options = ["--words", list, "--min-score", `${minScore}`, "--json", "--jobs", "1", ...more];
    return {
      command: (round) => this.bench.ours("solve", frame, ...options, "--seed", `${round + 1}`),
      statuses: [0, 1],
      check: ({ stdout }) => this.judge("ours", JSON.parse(stdout).solutions[0]),
    };
  }

  ingrid(command: Command | undefined): Entrant | undefined {
    if (!command) return undefined;
    const list = this.cutList("dict", (word, score) => `${word};${score}`);
    const fillIn = ({ stdout, stderr, status }: Run) => {
      if (status !== 0 && !/Unfillable/.test(stderr)) throw new Error(stderr);
      return status === 0 ? stdout.trim().toUpperCase().split("\n") : undefined;
    };
    return {
      command: [...command, this.row.frame, "--wordlist", list, "--min-score", `${this.row.minScore}`],
      statuses: [0, 1],
      check: (run) => this.judge("ingrid", fillIn(run)),
    };
  }

  /** A deck names each entry's squares, and Qxw prints each entry's word. */
  qxw(command: Command | undefined): Entrant | undefined {
    if (!command) return undefined;
    const entries = entriesIn(this.rows);
    const lines = entries.map((entry) => {
      const pattern = entry.map(([r, c]) => this.rows[r][c]).join("");
      return `${entry.map(([r, c]) => `r${r}c${c}`).join(" ")} =${pattern}`;
    });
    const head = [`.DICTIONARY 1 ${this.cutList("txt", (word) => word)}`, ".USEDICTIONARY 1", ".UNIQUE 1"];
    const deck = this.bench.scratch(`${this.row.name.replace(/\W/g, "")}.qxd`, `${[...head, ...lines].join("\n")}\n`);
    const fillIn = ({ stdout }: Run) => {
      const grid = this.rows.map((row) => [...row]);
      for (const [, index, word] of stdout.matchAll(/^W(\d+) (\S+)/gm))
        for (const [at, [r, c]] of entries[Number(index)].entries()) grid[r][c] = word[at];
      return grid.map((row) => row.join(""));
    };
    return {
      command: [...command, "-b", deck],
      statuses: [0, 4],
      check: (run) => this.judge("qxw", run.status === 0 ? fillIn(run) : undefined),
    };
  }

  private cutList(extension: string, line: (word: string, score: number) => string): string {
    const { list, minScore } = this.row;
    const lines = [...this.scores].flatMap(([word, score]) => (score >= minScore ? line(word, score) : []));
    return this.bench.scratch(`${list.replace(/.*\//, "")}-${minScore}.${extension}`, `${lines.join("\n")}\n`);
  }

  private judge(entrant: string, fill: readonly string[] | undefined): boolean {
    if (!fill) return this.row.fillable !== "yes";
    this.means[entrant].push(meanScoreOf(this.rows, fill, this.scores, this.row.minScore));
    return this.row.fillable !== "no";
  }
}
