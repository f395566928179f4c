import { outside } from "../../src/board/place.ts";
import { marksByCell } from "../../src/draw/marks.ts";
import type { Board, Scene, Sketch } from "../../src/draw/scene.ts";

function board(width: number, height: number, sketchesAt: Parameters<typeof marksByCell>[1]): Board {
  return { type: "board", grid: "ruled", width, height, marks: marksByCell({ width, height }, sketchesAt) };
}

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export function sudokuScene(solved = false): Scene {
  const digit = (at: number): Sketch | false =>
    GIVENS[at] !== "."
      ? { look: "number", texts: [GIVENS[at]] }
      : solved && { look: "number", texts: [ANSWER[at]], tone: "answer" };
  return { parts: [{ ...board(9, 9, (at) => [digit(at)]), boxes: { width: 3, height: 3 } }] };
}

export function nonogramScene(picture: string[], solved = false): Scene {
  const runs = (side) => (line: string, index: number) => ({
    look: "runs",
    at: [outside(side, index)],
    texts: (line.match(/#+/g) ?? [""]).map((run) => String(run.length)),
  });
  const columns = [...picture[0]].map((_, column) => picture.map((row) => row[column]).join(""));
  const ink = picture.join("");
  const drawn = board(columns.length, picture.length, (at) => [
    solved && ink[at] === "#" && { look: "shade", tone: "answer" },
  ]);
  return {
    parts: [
      { ...drawn, grid: "picture", marks: [...drawn.marks, ...picture.map(runs("left")), ...columns.map(runs("top"))] },
    ],
  };
}

export function crosswordScene(fill: string[], clue: (word: string) => string, solved = false): Scene {
  const open = (row: number, column: number) => (fill[row]?.[column] ?? "#") !== "#";
  const across: string[] = [];
  const down: string[] = [];
  let number = 0;
  const cells = fill.flatMap((line, row) =>
    [...line].map((letter, column): (Sketch | false)[] => {
      if (letter === "#") return [{ look: "block" }];
      const startsAcross = !open(row, column - 1) && open(row, column + 1);
      const startsDown = !open(row - 1, column) && open(row + 1, column);
      if (startsAcross || startsDown) number++;
      const below = fill.slice(row).map((each) => each[column]);
      if (startsAcross) across.push(`${number}. ${clue(line.slice(column).split("#")[0])}`);
      if (startsDown) down.push(`${number}. ${clue(below.join("").split("#")[0])}`);
      return [
        (startsAcross || startsDown) && { look: "corner", texts: [String(number)] },
        solved && { look: "letter", texts: [letter] },
      ];
    }),
  );
  return {
    parts: [
      board(fill[0].length, fill.length, (at) => cells[at]),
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
