import type { Link } from "../../../links/link.ts";
import { isPlainSudoku, isVariant } from "../../../links/sudoku/read.ts";

/** Whether the link holds a Sudoku with no other rule. */
export function isPlainLink(link: Link): boolean {
  const { game, body } = link;
  if (isVariant(link)) return isPlainSudoku(link);
  return game === "sudoku" || (game === "solo" && !/^\d+(x\d+)?[^:#]*?[jkx](?!\d)/.test(body.split(/[:#]/)[0]));
}
