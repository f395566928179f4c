import { createContext } from "../../src/api/context.ts";
import type { BookSettings } from "../../src/draw/paper/book.ts";
import { Book } from "../../src/draw/paper/book.ts";
import { TO_WRITE_IN } from "../../src/draw/paper/pages.ts";
import type { Part } from "../../src/draw/scene.ts";
import { svgPress } from "../../src/draw/svg.ts";
import { partsOnPaper, rulesOf } from "../../src/present/booklet.ts";
import { load, type PuzzleText } from "./puzzle.ts";

/** A puzzle's pages as a booklet sets them, but unchecked, since unfinished work may be printed too. */
export async function pagesOf(work: PuzzleText & { title: string }, settings: BookSettings, parts?: Part[]) {
  const { kit, puzzle } = await load(work);
  const inPrint = kit.inPrint?.(puzzle, createContext({ ...work.options })) ?? {};
  const pages: string[] = [];
  const book = new Book(svgPress(pages), settings);
  book.startSection(undefined, 1, TO_WRITE_IN);
  book.add({
    heading: work.title,
    rules: rulesOf(inPrint),
    parts: parts ?? partsOnPaper(kit.draw(puzzle, {}), inPrint),
  });
  book.finish();
  return pages;
}
