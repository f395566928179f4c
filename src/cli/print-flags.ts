import type { Command } from "commander";
import { PRINT_OPTIONS } from "../api/print-options.ts";
import { addOptions, addOwnOptions } from "./flags.ts";

/** Every puzzle in a book is checked first, so `print` takes the options of `check` too. */
export function addPrintOptions(command: Command): Command {
  command.option("-o, --out <FILE>", "the PDF file to write");
  addOptions(command, PRINT_OPTIONS);
  command.option("--no-levels", "do not grade the puzzles or print their levels");
  return addOwnOptions(command, "check");
}
