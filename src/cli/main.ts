import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import type { Problem } from "../base/errors.ts";
import { problemOf } from "../jobs/unfinished.ts";
import { option, whole } from "../kits/option.ts";
import { COMMON_OPTIONS, type Verb } from "../kits/options.ts";
import { CARDS, KINDS } from "../kits/registry.ts";
import { addOptions, addVerbOptions } from "./flags.ts";
import { concealUrls } from "./passwords.ts";
import { addPrintOptions } from "./print-flags.ts";
import { complain, Exit, exit, print, watchProcess } from "./process.ts";
import { printExample, printListing } from "./reference.ts";
import { runVerb } from "./verb.ts";

const VERBS: [verb: Verb, usage: string, summary: string][] = [
  ["solve", "solve <FILE...>", "find a solution; the best one if there is an objective"],
  ["check", "check <FILE...>", "is it a proper puzzle? if not, two solutions or the rules that clash"],
  ["count", "count <FILE...>", "count the solutions"],
  ["forced", "forced <FILE...>", "list the facts that hold in every solution"],
  ["explain", "explain <FILE...>", "give the solution as small steps; --steps 1 is a hint"],
  ["whyNot", "why-not <FILE> <ANSWER>", "name the rules that refute an answer: a file or text"],
  ["grade", "grade <FILE...>", "say how hard it is for a person"],
  ["generate", "generate <KIND|GENRE|FILE>", "make new proper puzzles, of a kind or from a program"],
  ["convert", "convert <FILE...>", "write the same puzzle in another format"],
  ["candidates", "candidates <FILE...>", "list the words for a crossword's slot, best first"],
];

const CLOSING_HELP = `
FILE may be - for standard input. The kinds are ${KINDS.join(", ")}.

Try:
  cluewright example sudoku | cluewright explain -
  cluewright help solve

Exit status: 0 answered, 1 no solution (for check, not unique), 2 bad input, 3 out of time, 130 interrupted.`;

/** Each command's action passes its exit status to `done`. The large ones load their code only when they are run. */
function commands(args: string[], done: (status: number) => void): Command {
  const program = new Command("cluewright")
    .description("A toolkit for logic puzzles: state the rules, get the answer and the reasons.")
    .version(version)
    .addHelpText("after", CLOSING_HELP)
    .configureHelp({
      subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
    })
    .configureOutput({ outputError() {} })
    .exitOverride();

  for (const [verb, usage, summary] of VERBS) {
    // Like the other verbs, why-not takes several files. Its answer comes last.
    const command = program
      .command(usage)
      .description(summary)
      .allowExcessArguments(verb === "whyNot");
    // Declaring every verb's options would take as long as solving a small puzzle does.
    if (args.includes(command.name())) addVerbOptions(command, verb);
    command.action(async () => done(await runVerb(verb, command.args, command.opts())));
  }
  addPrintOptions(
    program.command("print <FILE...>").description("make a PDF booklet, with answers at the back"),
  ).action(async (paths, flags) => done(await (await import("./print.ts")).runPrint(paths, flags)));
  program
    .command("example <KIND|GENRE>")
    .description("print a small puzzle of that kind or genre, to copy from")
    .option("--json", "print it as JSON")
    .action(printExample);
  for (const { usage, summary, options = {}, run } of CARDS.flatMap((card) => card.commands ?? [])) {
    const command = program.command(usage).description(summary).option("--json", "one JSON object a line");
    addOptions(command, options).action(async () =>
      printListing(await run(command.args, command.opts()), command.opts()),
    );
  }
  const port = option(whole(0, 65535), "N", "the port to listen on; 0 for any free one (default: 7744)");
  addOptions(program.command("studio"), { port })
    .description("serve the web app on this computer, and print its address")
    .option("--json", "print the address as JSON")
    .action(async (flags) => (await import("./studio.ts")).runStudio(flags));
  addOptions(program.command("worker"), { jobs: COMMON_OPTIONS.jobs, solver: COMMON_OPTIONS.solver })
    .description("take batch work from a queue")
    .requiredOption("--redis <URL>", "the Redis or Valkey server that holds the queue")
    .action(async (flags) => (await import("./worker.ts")).runWorker(flags));
  return program;
}

function usageProblem({ message }: CommanderError): Problem {
  const [cause, suggestion] = message.replace(/^error: /, "").split("\n");
  return { message: cause, fix: suggestion?.replace(/^\(D|\)$/g, (edge) => (edge === ")" ? "" : "d")) ?? "see --help" };
}

export async function main(args: string[]): Promise<void> {
  watchProcess();
  let status: number = Exit.answered;
  try {
    const concealed = concealUrls(args);
    await commands(args, (earned) => (status = earned))
      .hook("preAction", (_, command) => {
        const url = concealed.reveal(command.opts().redis);
        if (url !== undefined) command.setOptionValue("redis", url);
      })
      .parseAsync(concealed.args, { from: "user" });
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    status = isUsage && error.exitCode === 0 ? Exit.answered : Exit.bad;
    if (status === Exit.bad && !(isUsage && error.code === "commander.help")) {
      const problem = isUsage ? usageProblem(error) : problemOf(error);
      complain(problem);
      if (args.includes("--json")) print(`${JSON.stringify({ kind: null, status: "error", ...problem })}\n`);
    }
  }
  await exit(status);
}
