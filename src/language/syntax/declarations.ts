import type { Type } from "./code.ts";
import { ExpressionParser, SUM } from "./expressions.ts";
import type { ParseError } from "./tokens.ts";

const DEFAULT_WIDTH = 8;

/** Reads types, and the statements that introduce names. */
export abstract class DeclarationParser extends ExpressionParser {
  protected declaration(): void {
    const { start } = this.token;
    const type = this.type();
    const end = this.previousEnd;
    const names = this.names();
    if (this.at("[")) throw this.lengthsAfterName(this.text.slice(start, end), names[names.length - 1].text);
    if (this.at("=")) {
      throw this.error(
        "a declaration makes an unknown, so it takes no value",
        `to name a value, leave out the type: ${names[0].text} = ...`,
      );
    }
    this.code.push({ op: "declare", file: this.file, start, end, type, count: constantsIn(type), names });
  }

  /** For `int grid[4][4]`, it offers `array[4]<array[4]<int>> grid`. */
  private lengthsAfterName(type: string, name: string): ParseError {
    const written = this.text.slice(this.token.start, this.token.start + 200).match(/^(\[[^\][;]*]\s*)+/)?.[0] ?? "[n]";
    const lengths = written.match(/[^\][,\s][^\][,]*/g) ?? ["n"];
    const ours = lengths.reduceRight((element, length) => `array[${length}]<${element}>`, type);
    return this.error("an array's length is part of its type", `write ${ours} ${name};`);
  }

  protected type(): Type {
    const { kind, text } = this.token;
    if (this.take("bool")) return { kind: "bool" };
    if (kind === "keyword" && text.startsWith("int")) return this.integerType();
    if (kind === "keyword" && text.startsWith("array")) return this.arrayType();
    if (kind !== "name") throw this.expected("a type");
    this.extendsSentient = true;
    if (!this.take("char")) return { kind: "enum", name: this.name() };
    if (!this.take("<")) return { kind: "char" };
    const literal = this.token;
    const alphabet = this.string();
    if (alphabet === "" || new Set(alphabet).size !== [...alphabet].length) {
      throw this.error("an alphabet lists at least one character, and each only once", undefined, literal);
    }
    this.expect(">");
    return { kind: "char", alphabet };
  }

  private integerType(): Type {
    const width = this.size("int");
    if (width !== undefined || !this.take("<")) {
      return { kind: "int", width: width ?? DEFAULT_WIDTH, isBare: width === undefined };
    }
    this.extendsSentient = true;
    this.binary(SUM);
    this.expect("..", "a range is written int<1..9>");
    this.binary(SUM);
    this.expect(">");
    return { kind: "range" };
  }

  private arrayType(): Type {
    const { start } = this.token;
    const length = this.size("array");
    if (length === undefined) {
      const opening = this.token;
      this.expect("[", "give a length, as in array9<int> or array[n]<int>");
      this.extendsSentient = true;
      this.expression();
      this.close("]", opening);
    } else this.push(length, start);
    this.expect("<", "name the elements' type, as in array9<int>");
    this.deepen();
    const element = this.type();
    this.nesting--;
    this.expect(">");
    return { kind: "array", element };
  }

  /** Takes a keyword such as `int5`, and gives its number. */
  protected size(keyword: string): number | undefined {
    const digits = this.token.text.slice(keyword.length);
    if (digits.startsWith("0")) throw this.error(`the number after '${keyword}' starts at 1, with no zero in front`);
    this.advance();
    return digits === "" ? undefined : Math.min(Number(digits), Number.MAX_SAFE_INTEGER);
  }

  protected enumeration(): void {
    const { start } = this.advance();
    const name = this.name();
    const opening = this.token;
    this.expect("{", "list the members in braces: enum Pet { Cat, Dog };");
    const members = this.names();
    this.close("}", opening);
    this.code.push({ op: "enum", file: this.file, start, end: this.previousEnd, name, members });
  }

  protected parameter(): void {
    this.advance();
    do {
      const name = this.name();
      const hasDefault = this.take("=");
      if (hasDefault) this.expression();
      this.code.push({ op: "param", file: this.file, start: name.start, end: name.end, name, hasDefault });
    } while (this.take(",") && !this.atEndOfList());
  }
}

export function constantsIn(type: Type): number {
  if (type.kind === "array") return 1 + constantsIn(type.element);
  return type.kind === "range" ? 2 : 0;
}
