import { bitsOf } from "../bits.ts";
import { type Board, candidateAt } from "../board.ts";
import type { Finding } from "../finding.ts";
import { strongLinksRating } from "../scale.ts";
import { pairCells } from "./wings.ts";

function remotePair(board: Board, path: number[]): Finding {
  const mask = board.masks[path[0]];
  const found = new Set<number>();
  for (let first = 0; first < path.length; first++) {
    for (let second = first + 3; second < path.length; second += 2) {
      for (const digit of bitsOf(mask)) {
        for (const candidate of board.seeingAll([path[first], path[second]], digit)) found.add(candidate);
      }
    }
  }
  const eliminations = [...found];
  return {
    rating: strongLinksRating(path.length / 2, 0),
    eliminations,
    teach(sketch, say) {
      sketch.onlyCandidates(path);
      for (const [index, cell] of path.entries()) {
        const own = board.candidatesOf([cell]);
        sketch.mark(index % 2 ? "b" : "a", own);
        if (index === 0) continue;
        const digit = bitsOf(mask)[index % 2];
        sketch.weak([candidateAt(path[index - 1], digit)], [candidateAt(cell, digit)]);
      }
      sketch.excludes(board.candidatesOf(path), eliminations);
      return `${say.cells(path)} are each ${say.digits(mask, "or")}, and each sees the next, so the two values alternate along the path. Two cells an odd number of steps apart, such as ${say.cells([path[0], path[path.length - 1]])}, hold one each, and a cell that sees both can be neither.`;
    },
  };
}

export function* remotePairs(board: Board): Iterable<Finding> {
  const pairs = board.shared(pairCells);
  for (const start of pairs) {
    const alike = pairs.filter((cell) => board.masks[cell] === board.masks[start]);
    if (alike.length < 4) continue;
    const paths = new Map([[start, [start]]]);
    for (const [end, path] of paths) {
      for (const next of alike) if (!paths.has(next) && board.sees(end, next)) paths.set(next, [...path, next]);
      if (end < start || path.length < 4 || path.length % 2) continue;
      const finding = remotePair(board, path);
      if (finding.eliminations?.length) yield finding;
    }
  }
}
