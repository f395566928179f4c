// Checks fills from the rules of the game and the list's text. It imports nothing from src/.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export type Scores = Map<string, number>;

export function readScores(path: string): Scores {
  const bytes = readFileSync(path);
  const lines = String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes).split(/\r?\n/);
  const pairs = lines.filter((line) => line !== "").map((line) => line.split(";"));
  return new Map(pairs.map(([word, score = "50"]) => [word.toUpperCase(), Number(score)]));
}

/** The row and column of each square of each entry. */
export function entriesIn(rows: readonly string[]): [number, number][][] {
  const lines = [
    ...rows.map((row, r) => [...row].map((_, c): [number, number] => [r, c])),
    ...[...rows[0]].map((_, c) => rows.map((_, r): [number, number] => [r, c])),
  ];
  return lines.flatMap((line) =>
    Array.from(
      line
        .map(([r, c]) => rows[r][c])
        .join("")
        .matchAll(/[^#]{2,}/g),
      (run) => line.slice(run.index, run.index + run[0].length),
    ),
  );
}

/** The mean score of the words that were not typed in full. Throws if the fill breaks a rule. */
export function meanScoreOf(frame: readonly string[], fill: readonly string[], scores: Scores, least: number): number {
  const shape = new RegExp(`^${frame.join("/").replaceAll(".", "[A-Z0-9]")}$`);
  if (!shape.test(fill.join("/"))) throw new Error("the fill does not match the frame");
  const spell = (rows: readonly string[]) =>
    entriesIn(frame).map((entry) => entry.map(([r, c]) => rows[r][c]).join(""));
  const [patterns, words] = [spell(frame), spell(fill)];
  if (new Set(words).size < words.length) throw new Error("an entry occurs twice");
  const chosen = words.filter((_, index) => patterns[index].includes("."));
  const unlisted = chosen.find((word) => (scores.get(word) ?? -Infinity) < least);
  if (unlisted) throw new Error(`${unlisted} is not in the list`);
  return chosen.reduce((sum, word) => sum + (scores.get(word) ?? 0), 0) / chosen.length;
}
