import type { Command } from "commander";
import { oneOf, option, text, whole } from "../kits/option.ts";
import { addOptions, addOwnOptions } from "./flags.ts";

const PRINT_OPTIONS = {
  paper: option(oneOf(["a4", "letter", "a5"]), "SIZE", "the size of a page: a4, letter, a5"),
  perPage: option(whole(1, 16), "N", "puzzles on a page; one too large for its share takes more"),
  title: option(text, "TEXT", "the book's title, at the head of every page"),
  answers: option(oneOf(["back", "none"]), "WHERE", "where the answers go: back, none"),
};

/** Every puzzle in a book is checked first, so `print` takes the options of `check` too. */
export function addPrintOptions(command: Command): Command {
  command.option("-o, --out <FILE>", "the PDF file to write");
  addOptions(command, PRINT_OPTIONS, { paper: "a4", perPage: 1, answers: "back" });
  command.option("--no-levels", "do not grade the puzzles or print their levels");
  return addOwnOptions(command, "check");
}
