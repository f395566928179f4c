import { PuzzleError } from "../../base/errors.ts";
import { type Content, intake, tidy } from "../../base/intake.ts";
import { isRecord, tryJson } from "../../base/json.ts";
import type { PartialAnswer } from "../../kits/options.ts";
import type { Fact } from "../../model/model.ts";
import type { Task } from "./task.ts";

function isContent(answer: unknown): answer is Content {
  if (typeof answer === "string" || answer instanceof Uint8Array) return true;
  if (!isRecord(answer) || Object.keys(answer).some((key) => key !== "name" && key !== "data")) return false;
  return answer.data instanceof Uint8Array || (typeof answer.data === "string" && typeof answer.name === "string");
}

function looksLikeFact(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && typeof value.name === "string" && ("is" in value || "not" in value);
}

/** A list of facts, one fact, or the result of `forced`. Undefined for anything else. */
function factsIn(data: unknown, file?: string): Fact[] | undefined {
  const list = isRecord(data) && Array.isArray(data.facts) ? data.facts : looksLikeFact(data) ? [data] : data;
  if (!Array.isArray(list) || (list.length > 0 && !list.some((item) => isRecord(item) && "name" in item)))
    return undefined;
  return list.map((item, index) => {
    const value = looksLikeFact(item) && "is" in item !== "not" in item ? (item.is ?? item.not) : undefined;
    if (["string", "number", "bigint", "boolean"].includes(typeof value)) return item as Fact;
    throw new PuzzleError(`item ${index + 1} of the list is not a fact`, {
      file,
      fix: 'write a fact as {"name": "r4c7", "is": "5"} or {"name": "r4c7", "not": "5"}',
    });
  });
}

/** The solution in a result of `solve`, `check` or `generate`. Anything else is itself the answer. */
function unwrapped(data: unknown): unknown {
  if (!isRecord(data) || typeof data.kind !== "string" || typeof data.status !== "string") return data;
  return data.solution ?? (Array.isArray(data.solutions) && data.solutions.length === 1 ? data.solutions[0] : data);
}

/** One JSON value or, a line each, several. Undefined if the text is neither. */
function parseJson(text: string): unknown {
  return /^\s*["[{]/.test(text) ? tryJson(text, `[${text.trim().split(/\n+/).join(",")}]`) : undefined;
}

/** The facts in `--known`, or in the answer that `why-not` is asked about. */
export async function readPartialAnswer(task: Task, answer: PartialAnswer | undefined): Promise<Fact[]> {
  const { kit, puzzle } = task;
  if (answer === undefined)
    throw new PuzzleError("there is no answer to test", { fix: "give one, shaped like a solution" });
  if (!isContent(answer)) return factsIn(answer) ?? task.factsOf(unwrapped(answer));
  const source = intake(answer);
  if (!kit.answers) {
    const parsed = await (await import("../../language/data.ts")).readData(source.text, source.name);
    return factsIn(parsed, source.name) ?? task.factsOf(unwrapped(parsed));
  }
  const data = parseJson(tidy(source.text));
  if (typeof data === "string") return kit.answers.factsOf(puzzle, { source: intake({ name: source.name, data }) });
  // JSON.parse would round a long integer, so such text goes to the kit as it is.
  const exact = data !== undefined && !/(?<!["\d.])\d{16,}(?![\d.]*")/.test(source.text);
  return factsIn(data, source.name) ?? kit.answers.factsOf(puzzle, exact ? { data: unwrapped(data) } : { source });
}
