/** Where something is in a text. Lines and columns count from 1. */
export interface Place {
  file?: string;
  line?: number;
  column?: number;
}

/** Bad input as plain data, so that it crosses threads and prints as JSON. */
export interface Problem extends Place {
  message: string;
  /** What to do about it. */
  fix?: string;
  /** Texts that say the same as the `text` at fault on this line, or each one thing that it may mean, and that can be read. */
  rewordings?: { text: string; as: string[] };
  /** The source line at fault, and how many characters from `column` to underline. */
  excerpt?: string;
  length?: number;
  /** Background, a line each, such as the chain of calls. */
  notes?: string[];
  /** Further problems found in the same run. */
  others?: Problem[];
}

/** The one error that users meet: bad input, bad usage or a limit passed. Anything else thrown is our own fault. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly problem: Problem;

  constructor(message: string, details: Omit<Problem, "message"> = {}) {
    super(message);
    this.problem = { message, ...details };
  }

  get line(): number | undefined {
    return this.problem.line;
  }

  get column(): number | undefined {
    return this.problem.column;
  }
}

/** One error for several problems, of which the first leads. */
export function errorFor([first, ...others]: readonly Problem[]): PuzzleError {
  return new PuzzleError(first.message, { ...first, ...(others.length > 0 && { others }) });
}

/** Words that were not read and may hold a rule, with what to say if the clues turn out to need one. */
export interface Suspect {
  text: string;
  refusal: Problem;
}

/** What `work` gives, or else the bad input that it met, to stand in its place among several. */
export function orError<T>(work: () => T): T | PuzzleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** What `work` gives. Bad input that it meets, and that has no line of its own, is put at this place. */
export function placing<T>(place: Place | undefined, work: () => T): T {
  const result = orError(work);
  if (!(result instanceof PuzzleError)) return result;
  if (result.line === undefined) Object.assign(result.problem, place);
  throw result;
}

/** A problem as a person reads it: the place and the cause, the line with a caret, then notes and the fix. */
export function formatProblem(problem: Problem): string {
  const place = [problem.file, problem.line, problem.line && problem.column].filter(Boolean).join(":");
  const lines = [place ? `${place}: ${problem.message}` : problem.message];
  if (problem.excerpt !== undefined) lines.push(...underlined(problem.excerpt, problem.column, problem.length));
  for (const note of problem.notes ?? []) lines.push(`  ${note}`);
  if (problem.fix) lines.push(`  fix: ${problem.fix}`);
  return [lines.join("\n"), ...(problem.others ?? []).map(formatProblem)].join("\n");
}

const EXCERPT_WIDTH = 120;

function underlined(excerpt: string, column: number | undefined, length = 1): string[] {
  const offset = (column ?? 1) - 1;
  const start = offset < EXCERPT_WIDTH - 20 ? 0 : offset - EXCERPT_WIDTH / 2;
  const shown = excerpt.slice(start, start + EXCERPT_WIDTH).replaceAll("\t", " ");
  if (column === undefined) return [`  ${shown}`];
  const carets = Math.max(1, Math.min(length, shown.length - (offset - start)));
  return [`  ${shown}`, `  ${" ".repeat(offset - start)}${"^".repeat(carets)}`];
}
