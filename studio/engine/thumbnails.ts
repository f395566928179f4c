// Runs while the studio is built, and in no page.
import { createContext } from "../../src/api/context.ts";
import { sceneToSvg } from "../../src/draw/svg.ts";
import { CLASSICS, type Exhibit, PUZZLES, pictureOf } from "../home/gallery.ts";
import { load } from "./puzzle.ts";

/** What a player would work in, unsolved. */
async function thumbnailOf(exhibit: Exhibit) {
  const { kit, puzzle } = await load({ kind: exhibit.kind, ...(await exhibit.load()) });
  const aids = kit.inPrint?.(puzzle, createContext({})).aids ?? [];
  const board = [...aids, ...kit.draw(puzzle, {}).parts].find(({ type }) => type === "board");
  if (!board) throw new Error(`${exhibit.title} has no board to show`);
  return { fileName: pictureOf(exhibit), source: sceneToSvg({ parts: [{ ...board, caption: undefined }] }) };
}

export const thumbnails = () =>
  Promise.all([...CLASSICS, ...PUZZLES].filter(({ isBlank }) => !isBlank).map(thumbnailOf));
