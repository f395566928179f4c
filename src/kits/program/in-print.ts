import type { Context, InPrint } from "../kit.ts";
import type { Program } from "./model.ts";
import type { ProgramOptions } from "./options.ts";

const COMMENT_OR_TEXT = /#.*|"(?:[^"\\]|\\.)*"/g;
/** A list of constants or an import, as opposed to an index or a length. */
const DATA = /(?<![\w\])?])\[\s*[-\d'"[]|\bimport\b|\bparam\b/;

export function inPrint({ text }: Program, { options }: Context<ProgramOptions>): InPrint {
  const params = Object.entries(options.param ?? {}).map(
    ([name, value]) => `# ${name} is ${typeof value === "object" ? "given apart from this text" : value}`,
  );
  const code = text.replace(COMMENT_OR_TEXT, (found) => (found[0] === "#" ? "" : '""'));
  return { source: { lines: [...text.trim().split("\n"), ...params], hasData: DATA.test(code) } };
}
