// A step drawn on the grid. Every role has a shape of its own as well as a colour.
import type { Candidate, Link, Pattern, Role } from "../../src/kits/sudoku/door.ts";
import { CELL, centreOfMark, cornerOf, markRoom, type Point } from "./layout.ts";

type Part = Role | "placed" | "eliminated";

const CIRCLE = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0";
const SQUARE = "M-.9-.9h1.8v1.8h-1.8z";
const DIAMOND = "M0-1.25 1.25 0 0 1.25-1.25 0z";
const HEXAGON = "M-1.15 0-.6-1h1.2L1.15 0 .6 1H-.6z";

const PARTS: Record<Part, [shape: string, meaning: string]> = {
  base: [CIRCLE, "the pattern"],
  fin: [DIAMOND, "the exception"],
  assumed: [DIAMOND, "supposed"],
  on: [CIRCLE, "then true"],
  off: [SQUARE, "then false"],
  a: [CIRCLE, "first set"],
  b: [SQUARE, "second set"],
  c: [DIAMOND, "third set"],
  d: [HEXAGON, "fourth set"],
  placed: [`${CIRCLE}M-1.3 0a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0`, "goes here"],
  eliminated: [`${CIRCLE}M-1 1 1-1`, "ruled out"],
};

/** A conclusion is drawn in place of any other role that its candidate has. */
function partsIn({ marks, eliminations, placements }: Pattern): (Candidate & { role: Part })[] {
  const parts = [
    ...marks,
    ...eliminations.map((candidate) => ({ ...candidate, role: "eliminated" as const })),
    ...placements.map((candidate) => ({ ...candidate, role: "placed" as const })),
  ];
  return [...new Map(parts.map((part) => [`${part.cell} ${part.value}`, part])).values()];
}

function Badge({ role, at, radius }: { role: Part; at: Point; radius: number }) {
  return <path class={`badge ${role}`} d={PARTS[role][0]} transform={`translate(${at.x} ${at.y}) scale(${radius})`} />;
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A slight bow, between the nearest members of the two ends, keeps a link off the marks in line with it. */
function curveOf(size: number, link: Link): string {
  const [starts, ends] = [link.from, link.to].map((end) => end.map((one) => centreOfMark(size, one)));
  const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
  const [from, to] = pairs.reduce((a, b) => (distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a));
  const [length, room] = [distance(from, to) || 1, markRoom(size)];
  const bow = Math.min(1.3 * room, 0.5 * room + length / 14) / length;
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
}

/** Such a step's value is drawn as large as its cell allows. */
const isLoneAnswer = (parts: readonly { role: Part }[]) => parts.length === 1 && parts[0].role === "placed";

interface Props {
  size: number;
  symbols: string;
  pattern: Pattern;
  /** Outlines the filled cells that the step rests on. */
  showsWitnesses: boolean;
}

export function PatternDrawing({ size, symbols, pattern, showsWitnesses }: Props) {
  const squares = (cells: number[] = []) =>
    cells
      .map((cell) => cornerOf(size, cell))
      .map(({ x, y }) => `M${x + 4} ${y + 4}h${CELL - 8}v${CELL - 8}h${8 - CELL}z`)
      .join("");
  const parts = partsIn(pattern);
  const isAlone = isLoneAnswer(parts);
  const room = markRoom(size);
  const groups = pattern.links.flatMap(({ from, to }) => [from, to]).filter((end) => end.length > 1);
  const through = (group: Candidate[]) => group.map((one) => centreOfMark(size, one)).map(({ x, y }) => `${x},${y}`);
  return (
    <g class="pattern" transform={`scale(${1 / CELL})`}>
      <path class="key" d={squares(pattern.cells)} />
      {showsWitnesses && <path class="witness" d={squares(pattern.witnesses)} />}
      {groups.map((group) => (
        <polyline key={group} class="group" points={through(group).join(" ")} stroke-width={room * 1.25} />
      ))}
      {pattern.links.map((link) => (
        <path key={link} class={link.strong ? "link strong" : "link weak"} d={curveOf(size, link)} />
      ))}
      {parts.map((part) => {
        const { x, y } = cornerOf(size, part.cell);
        const at = isAlone ? { x: x + CELL / 2, y: y + CELL / 2 } : centreOfMark(size, part);
        const span = isAlone ? CELL * 0.6 : room;
        return (
          <g key={`${part.cell} ${part.value}`} font-size={span * 0.82}>
            <Badge role={part.role} at={at} radius={span / 2} />
            <text {...at}>{symbols[part.value - 1]}</text>
          </g>
        );
      })}
    </g>
  );
}

export function Legend({ pattern }: { pattern: Pattern }) {
  const roles = [...new Set(partsIn(pattern).map(({ role }) => role))];
  const strengths = [...new Set(pattern.links.map(({ strong }) => strong))];
  return (
    <ul class="legend small" aria-label="Key to the drawing">
      {roles.map((role) => (
        <li key={role}>
          <svg class="pattern" viewBox="-12 -12 24 24" aria-hidden="true">
            <Badge role={role} at={{ x: 0, y: 0 }} radius={8} />
          </svg>
          {PARTS[role][1]}
        </li>
      ))}
      {strengths.map((strong) => (
        <li key={String(strong)}>
          <svg class="pattern" viewBox="-12 -12 24 24" aria-hidden="true">
            <path class={strong ? "link strong" : "link weak"} d="M-12 0h24" />
          </svg>
          {strong ? "at least one end is true" : "at most one end is true"}
        </li>
      ))}
    </ul>
  );
}
