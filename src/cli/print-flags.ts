import { type Command, InvalidArgumentError, Option } from "commander";
import { addOwnOptions } from "./flags.ts";

const MOST_PER_PAGE = 16;

function perPage(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_PER_PAGE) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_PER_PAGE}.`);
}

/** The first choice is the default. Either letter case will do. */
function choice(flag: string, help: string, choices: string[]): Option {
  return new Option(flag, `${help}: ${choices.join(", ")}`).default(choices[0]).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
  });
}

/** Every puzzle in a book is checked first, so `print` takes the options of `check` too. */
export function addPrintOptions(command: Command): Command {
  command
    .option("-o, --out <FILE>", "the PDF file to write")
    .addOption(choice("--paper <SIZE>", "the size of a page", ["a4", "letter", "a5"]))
    .option("--per-page <N>", "puzzles on a page; one too large for its share takes more", perPage, 1)
    .option("--title <TEXT>", "the book's title, at the head of every page")
    .addOption(choice("--answers <WHERE>", "where the answers go", ["back", "none"]))
    .option("--no-levels", "do not grade the puzzles or print their levels");
  return addOwnOptions(command, "check");
}
