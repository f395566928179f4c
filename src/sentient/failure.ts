import { formatProblem, type Problem, PuzzleError } from "../base/errors.ts";
import { problemOf } from "../jobs/unfinished.ts";
import { ParseError } from "../language/syntax/tokens.ts";

/** Sentient names no file: a place in the program reads `sentient:LINE:COLUMN`. */
function unnamed(problem: Problem): Problem {
  return { ...problem, file: problem.file ?? "sentient", others: problem.others?.map(unnamed) };
}

/** Tools match the first line of Sentient's syntax error, so ours opens with the same, and says the rest below. */
function syntaxProblem({ problem, unexpected: { character, ...place } }: ParseError): Problem {
  const message = `syntax error, unexpected ${character ? `'${character}'` : "end-of-input"}`;
  const notes = [problem.message.replace(/^syntax error: /, ""), ...(problem.notes ?? [])];
  return { ...problem, ...place, length: 1, message, notes };
}

export function describeFailure(error: unknown): string {
  return formatProblem(unnamed(error instanceof ParseError ? syntaxProblem(error) : problemOf(error)));
}

/** Sentient's callers print `message` alone, so it must hold the place and the line too. */
export function asSentientError(thrown: unknown): Error {
  if (!(thrown instanceof PuzzleError)) return thrown as Error;
  const error = new PuzzleError(thrown.problem.message, thrown.problem);
  error.message = describeFailure(thrown);
  return error;
}
