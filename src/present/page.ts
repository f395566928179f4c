import { stringifyJson } from "../base/json.ts";
import { safeLines, safeText } from "../draw/escape.ts";
import { sceneToText } from "../draw/terminal.ts";
import { displayWidth, wrap } from "../draw/text.ts";
import type { Kit } from "../kits/kit.ts";
import type { Fact } from "../model/model.ts";
import { PICTURE_FORMATS, type Printing, type Setting } from "./delivery.ts";
import { type Showing, sceneOf } from "./showing.ts";

const TONES = { plain: "", strong: "1", faint: "2", good: "1;32", bad: "1;31", doubt: "1;33" };
export type Tone = keyof typeof TONES;

/** What is printed about one puzzle. All text is made safe here, since labels and titles come from files. */
export class Page {
  /** Whether a solution took several lines, so that the next puzzle's must be set apart. */
  hasTallSolution = false;
  private state: "empty" | "written" | "gap" = "empty";

  constructor(
    readonly setting: Setting,
    private readonly printing: Printing,
    readonly kit: Kit,
    readonly puzzle: unknown,
  ) {}

  get onTerminal(): boolean {
    return this.printing.style === "terminal";
  }

  /** The answer is going to a file, so it is not drawn here as well. */
  get toFile(): boolean {
    return this.printing.format !== undefined;
  }

  /** A picture can show what no format holds, such as facts or a second solution. */
  get toPicture(): boolean {
    return PICTURE_FORMATS.includes(this.printing.format ?? "");
  }

  /** A blank line, if anything comes both before and after it. */
  gap(): void {
    if (this.state === "written") this.state = "gap";
  }

  line(text: string, tone: Tone = "plain", rest = ""): void {
    this.raw(this.toned(safeText(text), tone) + safeText(rest));
  }

  /** Wraps on a terminal, with later lines hanging under the text. */
  item(label: string, text: string, tone: Tone = "plain"): void {
    const room = Math.max(20, this.printing.width - label.length);
    const lines = this.onTerminal ? wrap(safeText(text), room, displayWidth) : [safeText(text)];
    this.raw(label + lines.map((line) => this.toned(line, tone)).join(`\n${" ".repeat(label.length)}`));
  }

  /** A remark about the answer. In a pipe it goes to standard error, which leaves the answer easy to process. */
  aside(text: string, tone: Tone = "faint"): void {
    if (!this.onTerminal) this.setting.outbox.write("note", `${safeText(text)}\n`);
    else {
      this.gap();
      this.item("", text, tone);
    }
  }

  /** Text of the kit's own, such as a puzzle. */
  block(text: string): void {
    this.raw(safeLines(text).replace(/\n+$/, ""));
  }

  draw(view: Showing): void {
    if (this.toPicture) return;
    const { colour, width } = this.printing;
    const text = sceneToText(sceneOf(this.kit, this.puzzle, view), this.onTerminal ? { colour, width } : {});
    if (text !== "") this.raw(text);
  }

  /** A solution that takes one line in a pipe stays one line, and any other is set apart. */
  solution(solution: unknown, heading?: string): void {
    if (this.toFile) return;
    const text = this.onTerminal
      ? undefined
      : (this.kit.answers?.text(this.puzzle, solution) ?? stringifyJson(solution)).replace(/\n+$/, "");
    if (text === undefined || text.includes("\n")) {
      this.hasTallSolution = true;
      this.gap();
      if (heading) this.line(heading, "faint");
    }
    if (text === undefined) this.draw({ solution });
    else this.block(text);
  }

  fact(fact: Fact): string {
    const worded = this.kit.tutor?.wordFact?.(this.puzzle, fact);
    return worded ?? ("is" in fact ? `${fact.name} is ${fact.is}` : `${fact.name} is not ${fact.not}`);
  }

  private toned(text: string, tone: Tone): string {
    return this.printing.colour && tone !== "plain" ? `\x1b[${TONES[tone]}m${text}\x1b[0m` : text;
  }

  private raw(text: string): void {
    this.setting.outbox.write("out", `${this.state === "gap" ? "\n" : ""}${text}\n`);
    this.state = "written";
  }
}
