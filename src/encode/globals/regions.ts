import { cellsAt, type Division, mirrorOf, OFF_BOARD, splitDivision } from "../../model/globals/division.ts";
import { type Exit, exitsOf, rectangleEdges } from "../../model/globals/spec.ts";
import { FALSE, TRUE } from "../../model/graph.ts";
import type { Term } from "../../model/model.ts";
import type { Literal } from "../../sat/solver.ts";
import { ALWAYS, type Target } from "../target.ts";
import type { Constraint } from "./constraint.ts";
import { Forest } from "./forest.ts";
import { assertOwners } from "./owners.ts";
import { type Piece, piecesFrom } from "./pieces.ts";
import { newOutlines } from "./size-cuts.ts";

const PATIENCE = 2000;
const LARGEST_PART = 30;

/** Known clues each own the cells within their reach. Clues that could be anywhere would all reach everywhere. */
export function regions(target: Target, args: readonly Term[], division: Division): Constraint {
  const { graph } = target;
  const { width, points, shape } = division;
  const parts = splitDivision(args, division);
  const { inside, walls, present, sizes } = parts;
  const edges = rectangleEdges(division);
  const exits = exitsOf(inside.length, edges);
  const seeds = points.map((point) => cellsAt(point, division));
  const joining = () => edges.map(([a, b], edge) => graph.and([inside[a], inside[b], graph.not(walls[edge])]));

  /** What can be said without knowing which cells share a region. */
  function localRules(joined: Term[]): Term[] {
    const link = (a: number, b: number) => joined[(exits[a].find(({ to }) => to === b) as Exit).edge];
    const rules = seeds.map((under, clue) => {
      const links = under.flatMap((a) => exits[a].filter(({ to }) => under.includes(to)).map(({ to }) => link(a, to)));
      return graph.implies(present[clue], graph.and([inside[under[0]], ...links]));
    });
    for (let a = 0; shape === "rectangle" && a + width < inside.length; a++) {
      if ((a + 1) % width === 0) continue;
      const ring = [link(a, a + 1), link(a + 1, a + width + 1), link(a + width, a + width + 1), link(a, a + width)];
      // A region that turns a corner fills it.
      for (const [at, side] of ring.entries()) {
        rules.push(graph.implies(graph.and([side, ring[(at + 1) % 4]]), graph.and(ring)));
      }
    }
    return rules;
  }

  function meaning(): Term {
    const joined = joining();
    const forest = new Forest(target, inside.length, edges, joined);
    const marks = inside.map((): Term[] => []);
    const rules = localRules(joined);
    for (const [clue, [seed]] of seeds.entries()) {
      marks[seed].push(graph.toInt(present[clue]));
      if (sizes.length > 0) rules.push(graph.implies(present[clue], graph.equal(forest.sizes[seed], sizes[clue])));
      for (let cell = 0; shape === "symmetric" && cell < inside.length; cell++) {
        const mirror = mirrorOf(cell, points[clue], division);
        const hasMirror = mirror === OFF_BOARD ? FALSE : forest.together(mirror, seed);
        rules.push(graph.implies(graph.and([present[clue], forest.together(cell, seed)]), hasMirror));
      }
    }
    const counts = forest.totals(marks.map((terms) => graph.sum(terms)));
    for (const [cell, count] of counts.entries())
      rules.push(graph.implies(inside[cell], graph.equal(count, graph.int(1))));
    for (const [edge, [a, b]] of edges.entries())
      rules.push(graph.implies(walls[edge], graph.not(forest.together(a, b))));
    return graph.and(rules);
  }

  function assertByCuts(): void {
    const joined = joining();
    target.require(graph.and(localRules(joined)));
    const literalsOf = (terms: readonly Term[]) => terms.map((term) => target.literal(term));
    const [links, isInside, isWall, isPresent] = [joined, inside, walls, present].map(literalsOf);
    const cluesAt = inside.map((_, cell) => [...seeds.keys()].filter((clue) => seeds[clue][0] === cell));
    const outlineOf = newOutlines(target, links);
    const someClueReaches: Literal[] = [];

    /** However a large region is split, and wherever its clue goes, some clue must be as large as a part of it. */
    function limitParts({ tree }: Piece): void {
      let isJoined = ALWAYS;
      for (const [at, edge] of tree.slice(0, LARGEST_PART).entries()) {
        isJoined = target.and([isJoined, links[edge]]);
        someClueReaches[at] ??= target.or(
          sizes.map((size, clue) => target.and([isPresent[clue], target.atLeast(size, at + 2)])),
        );
        target.clause([-isJoined, someClueReaches[at]]);
      }
    }

    function refutePiece(piece: Piece): boolean {
      const outline = outlineOf(piece);
      if (!outline) return false;
      const cells = new Set(piece.nodes);
      const clues = piece.nodes.flatMap((cell) => cluesAt[cell]);
      const marks = clues.map((clue) => isPresent[clue]);
      target.atMostOne(marks, outline.isWhole);
      target.clause([-outline.isClosed, -isInside[piece.nodes[0]], ...marks]);
      for (const { edge, to } of piece.nodes.flatMap((cell) => exits[cell])) {
        if (cells.has(to)) target.clause([-outline.isWhole, -isWall[edge]]);
      }
      if (sizes.length === 0) return true;
      for (const clue of clues) outline.measure(sizes[clue], isPresent[clue]);
      limitParts(piece);
      return true;
    }

    target.defer({
      refute(holds) {
        const starts = [...inside.keys()].filter((cell) => holds(isInside[cell]));
        const pieces = piecesFrom(starts, exits, ({ edge }) => holds(links[edge]));
        return pieces.filter(refutePiece).length > 0;
      },
      patience: PATIENCE,
      encode: () => target.require(meaning()),
    });
  }

  return {
    assert(guard) {
      const areKnown = present.every((term) => term === TRUE || term === FALSE);
      if (areKnown || shape === "symmetric") assertOwners(target, parts, division, guard);
      else if (guard === ALWAYS) assertByCuts();
      else target.require(meaning(), guard);
    },
    reify: () => target.literal(meaning()),
  };
}
