import { decodeText } from "../../base/intake.ts";
import { NOTHING, type Task } from "../library/builtin.ts";
import { MAX_NESTING } from "../limits.ts";
import type { InstructionOf } from "../syntax/code.ts";
import { parseText } from "../syntax/parser.ts";
import type { SourceFile } from "../syntax/source.ts";
import type { Elaboration } from "./elaboration.ts";

/** The file that `path` names, seen from the file `from`. One file must always get one name. */
export type ImportReader = (
  path: string,
  from: string | undefined,
) => { name: string; data: Uint8Array | string } | undefined;

/** Runs each imported file once. */
export class Imports {
  private readonly finished = new Set<string | undefined>();
  private readonly running: SourceFile[];

  constructor(
    private readonly run: Elaboration,
    main: SourceFile,
    private readonly read: ImportReader | undefined,
  ) {
    this.running = [main];
  }

  *load({ path, file: from }: InstructionOf<"import">): Task {
    const found = this.read?.(path, from.name);
    if (!found) {
      const where = from.name
        ? "it is looked for beside the file that imports it, and a link must lead to a .snt file"
        : "text without a file name imports only the built-in rules";
      const fix = this.read ? where : "files cannot be read here";
      this.run.fail(`cannot import "${path}": there is no such file`, fix);
    }
    if (this.finished.has(found.name)) return NOTHING;
    const text = typeof found.data === "string" ? found.data : decodeText(found.data);
    const { file, code } = parseText(text, found.name, true);
    this.checkForCycle(file);
    this.run.spend(file.text.length);
    this.running.push(file);
    yield { block: code };
    this.running.pop();
    this.finished.add(file.name);
    return NOTHING;
  }

  private checkForCycle(file: SourceFile): void {
    const { running, run } = this;
    // The first file is named as the user typed it, which may not be how an import finds it.
    const first = running.findIndex(({ name, text }, at) => name === file.name || (at === 0 && text === file.text));
    if (first >= 0) {
      const chain = [...running.slice(first), file].map(({ name }) => name).join(" -> ");
      run.fail(`these imports form a cycle: ${chain}`, "move what they share into a file of its own");
    }
    if (running.length > MAX_NESTING) run.fail(`imports are nested more than ${MAX_NESTING} deep, which is the limit`);
  }
}
