import { PuzzleError } from "../../../base/errors.ts";
import type { Written } from "../../kit.ts";
import type { Nonogram, NonogramSolution } from "../puzzle.ts";
import { isBlackAndWhite } from "./colours.ts";
import { writeCounted } from "./counted.ts";
import { writeJson } from "./json.ts";
import { writeOlsak } from "./olsak.ts";

export const FORMATS = ["non", "xml", "g", "mk", "nin", "cwd", "json"] as const;

/** A solution is written as the goal, where the format has one. */
export async function writeNonogram(puzzle: Nonogram, format: string, solution?: NonogramSolution): Promise<Written> {
  const { data, losses = [] } = await written(puzzle, format, solution ?? puzzle.goal);
  if (puzzle.entries && format !== "xml") losses.push("the player's saved progress");
  return { data, losses: [...losses, ...(puzzle.unread ?? [])] };
}

async function written(puzzle: Nonogram, format: string, goal: NonogramSolution | undefined): Promise<Written> {
  if (format === "non") return (await import("./non.ts")).writeNon(puzzle, goal);
  if (format === "xml") return { data: (await import("./webpbn.ts")).writeWebpbn(puzzle, goal) };
  const losses = goal ? ["the goal picture"] : [];
  if (format === "json") return { data: writeJson(puzzle), losses };
  if (puzzle.givens.length > 0) losses.push("the pre-filled cells");
  if (format === "g") {
    if (Object.values(puzzle.credits).some((text) => /\p{Cc}/u.test(text))) losses.push("line breaks in the credits");
    return { data: writeOlsak(puzzle), losses };
  }
  if (puzzle.colours.length > 2)
    throw new PuzzleError(`.${format} cannot hold a puzzle in several colours`, { fix: "use non, xml, g or json" });
  if (!isBlackAndWhite(puzzle)) losses.push("the colours of the ink and the background");
  losses.push(...Object.keys(puzzle.credits).map((credit) => `the ${credit}`));
  return { data: writeCounted(puzzle, format as "nin" | "mk" | "cwd"), losses };
}
