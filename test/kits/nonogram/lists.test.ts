import { expect, test } from "vitest";
import { kindOf } from "../../support/kits.ts";
import { ask, read } from "./support.ts";

const ROWS = ["3", "2 2", "5", "1 1"];
const COLUMNS = ["2", "4", "1 1", "4", "2"];
const nested = (clues) => JSON.stringify(clues.map((clue) => clue.split(" ").map(Number)));
const numbered = (clues, label) => clues.map((clue, index) => `${label}${index + 1}: ${clue}`).join("\n");
const [rows, columns] = [ROWS.join("\n"), COLUMNS.join("\n")];

test.each([
  `${rows}\n\n${columns}`,
  `Lamp\n\n${rows}\n---\n${columns}\n`.replaceAll(" ", ","),
  `COLUMNS\n${columns}\n\nROWS\n${rows}`,
  `Lamp\nRow clues:\n${rows}\nColumn clues:\n${columns}`.replaceAll("\n", "\n\n"),
  `Rows: ${ROWS.join(", ")}\nCols: ${COLUMNS.join(" / ")}`,
  "rows: 3 2,2 5 1,1\ncolumns: 2 4 1,1 4 2",
  `${numbered(ROWS, "Row ")}\n\n${numbered(COLUMNS, "C")}`,
  `Rows\n${numbered(ROWS, "")}\nColumns\n${numbered(COLUMNS, "")}`,
  `${nested(ROWS)}\n${nested(COLUMNS)}`,
  `[${nested(ROWS)},\n ${nested(COLUMNS)}]`,
  `rows = ${nested(ROWS)}\ncols = [2, 4, [1, 1], 4, 2]`,
  `{"rows":${nested(ROWS)},"columns":${nested(COLUMNS)}}`,
  JSON.stringify({ cols: JSON.parse(nested(COLUMNS)), rows: JSON.parse(nested(ROWS)) }, null, 2),
  `{"title": "Lamp", "width": 5, "row_clues": ${nested(ROWS)}, "col_clues": ${nested(COLUMNS)}}`,
  `Rows (top to bottom):\n${rows}\nColumns (5):\n${columns}`.replace(/^\d/gm, "- $&"),
  `rows 4\n${rows}\ncolumns 5\n${columns}`,
  `columns: 5\nrows: 4\nrows\n${rows}\ncolumns\n${columns}`,
])("clues are read without a width and a height: %j", async (text) => {
  expect(kindOf(text)).toBe("nonogram");
  expect((await ask("check", await read(text))).solutions).toEqual([[".###.", "##.##", "#####", ".#.#."]]);
});

test.each([
  [`Rows:\n3\n\n2 2\n5\n1 1\nColumns:\n${columns}`, /empty clue, or only spacing/],
  [`Rows:\n${rows}\nColumns:\n${columns}\n1`, /totals differ/],
  [`${rows}\n\n${columns.slice(2)}`, /too long/],
])("a damaged list is refused as a nonogram: %j", async (text, cause) => {
  expect(kindOf(text)).toBe("nonogram");
  await expect(read(text)).rejects.toThrow(cause);
});
