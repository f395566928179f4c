import { inRuns } from "../../../base/lists.ts";
import { cellName } from "../../../board/place.ts";
import type { Written } from "../../kit.ts";
import { type Crossword, type Direction, labelsOf, type Square } from "../crossword.ts";
import { compact, LOCKS_FIELD, plainKind } from "./common.ts";

const html = (text = "") =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n", "<br>");

const labelOf = (label: string | 0) => (/^[1-9]\d{0,5}$/.test(`${label}`) ? Number(label) : label);

function cellOf(square: Square, label: string | undefined): unknown {
  if (square.block === "absent") return null;
  const cell = square.block ? "#" : labelOf(label ?? 0);
  const style = compact({
    shapebg: square.circled && "circle",
    barred: (square.barRight ? "R" : "") + (square.barBelow ? "B" : ""),
    color: square.colour?.slice(1),
  });
  const more = compact({ style: Object.keys(style).length > 0 && style, value: square.revealed && square.text });
  return Object.keys(more).length > 0 ? { cell, ...more } : cell;
}

/** Version 2, with a row or a clue to a line. */
export function writeIpuz(crossword: Crossword): Written {
  const { width, height, squares, headings, clues = [] } = crossword;
  const labels = labelsOf(crossword);
  const lines = (items: unknown[], margin: string) =>
    `[\n${items.map((item) => `${margin}  ${JSON.stringify(item)}`).join(",\n")}\n${margin}]`;
  const grid = (cells: unknown[]) => lines(inRuns(cells, width), "  ");
  const letters = (field: "text" | "saved") =>
    squares.some((square) => square[field]) &&
    grid(
      squares.map((square) =>
        square.block ? cellOf({ text: "", block: square.block }, undefined) : square[field] || 0,
      ),
    );
  const list = (direction: Direction) =>
    lines(
      clues.filter((clue) => clue.direction === direction).map(({ label, text }) => [labelOf(label), html(text)]),
      "    ",
    );
  const headed = (direction: Direction, usual: string) =>
    `${JSON.stringify(headings?.[direction] ? `${usual}:${headings[direction]}` : usual)}: ${list(direction)}`;
  const { title, author, copyright, notes } = crossword;
  const head = {
    version: "http://ipuz.org/v2",
    kind: crossword.kinds ?? [plainKind(crossword)],
    ...compact({ title: html(title), author: html(author), copyright: html(copyright), notes: html(notes) }),
    ...crossword.details,
    ...(crossword.locked && { [LOCKS_FIELD]: crossword.locked.map((at) => cellName(at, width)) }),
    dimensions: { width, height },
  };
  const fields = compact({
    ...Object.fromEntries(Object.entries(head).map(([name, value]) => [name, JSON.stringify(value)])),
    puzzle: grid(squares.map((square, at) => cellOf(square, labels[at]))),
    solution: letters("text"),
    saved: letters("saved"),
    clues:
      (clues.length > 0 || headings) && `{\n    ${headed("across", "Across")},\n    ${headed("down", "Down")}\n  }`,
  });
  const body = Object.entries(fields).map(([name, json]) => `  ${JSON.stringify(name)}: ${json}`);
  return { data: `{\n${body.join(",\n")}\n}\n` };
}
