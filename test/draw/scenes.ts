import type { Cell, Scene } from "../../src/draw/scene.ts";

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export function sudokuScene(solved = false): Scene {
  const cell = (at: number): Cell =>
    GIVENS[at] !== "." ? { text: GIVENS[at], given: true } : solved ? { text: ANSWER[at] } : {};
  const rows = Array.from({ length: 9 }, (_, row) => Array.from({ length: 9 }, (_, column) => cell(row * 9 + column)));
  return { parts: [{ type: "grid", style: "ruled", boxes: { width: 3, height: 3 }, rows }] };
}

export function nonogramScene(picture: string[], solved = false): Scene {
  const clues = (line: string) => (line.match(/#+/g) ?? [""]).map((run) => ({ text: String(run.length) }));
  const columns = [...picture[0]].map((_, column) => picture.map((row) => row[column]).join(""));
  const rows = picture.map((row) => [...row].map((ink) => (solved && ink === "#" ? { fill: "#000000" } : {})));
  return {
    parts: [{ type: "grid", style: "picture", rows, rowClues: picture.map(clues), columnClues: columns.map(clues) }],
  };
}

export function crosswordScene(fill: string[], clue: (word: string) => string, solved = false): Scene {
  const open = (row: number, column: number) => (fill[row]?.[column] ?? "#") !== "#";
  const across: string[] = [];
  const down: string[] = [];
  let number = 0;
  const rows = fill.map((line, row) =>
    [...line].map((letter, column): Cell => {
      if (letter === "#") return { fill: "#000000" };
      const startsAcross = !open(row, column - 1) && open(row, column + 1);
      const startsDown = !open(row - 1, column) && open(row + 1, column);
      if (startsAcross || startsDown) number++;
      const below = fill.slice(row).map((each) => each[column]);
      if (startsAcross) across.push(`${number}. ${clue(line.slice(column).split("#")[0])}`);
      if (startsDown) down.push(`${number}. ${clue(below.join("").split("#")[0])}`);
      return { text: solved ? letter : undefined, corner: startsAcross || startsDown ? String(number) : undefined };
    }),
  );
  return {
    parts: [
      { type: "grid", style: "ruled", rows },
      { type: "lines", caption: "Across", lines: across },
      { type: "lines", caption: "Down", lines: down },
    ],
  };
}

export function logicScene(solved = false): Scene {
  const rows = [
    ["Owner", "Zoë", "Σοφία", "Дмитрий"],
    ["Pet", "zebra", "fox", "snail"],
  ];
  return {
    parts: [
      { type: "lines", lines: ["1. Zoë keeps the zebra.", "2. Σοφία lives just left of Дмитрий, who keeps no fox."] },
      {
        type: "table",
        header: ["", "1", "2", "3"],
        rows: rows.map((row) => row.map((text, at) => (solved || at === 0 ? { text } : {}))),
      },
    ],
  };
}
