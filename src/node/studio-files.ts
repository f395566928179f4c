import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PuzzleError } from "../base/errors.ts";

/** The path of a file of the built studio. */
export function studioFile(name: string): string {
  const path = fileURLToPath(new URL(`studio/${name}`, import.meta.url));
  if (!existsSync(path)) throw new PuzzleError("the studio has not been built", { fix: "run `npm run build`" });
  return path;
}

export const blankPage = () => readFileSync(studioFile("page.html"), "utf8");
