import { PuzzleError } from "../../base/errors.ts";

export type Pattern =
  | { type: "one"; values: number[] }
  | { type: "sequence" | "choice"; parts: Pattern[] }
  | { type: "repeat"; part: Pattern; least: number; most: number };

const MAX_NESTING = 256;
const MAX_REPEATS = 10_000;
const QUANTIFIERS = new Map([
  ["*", [0, Number.POSITIVE_INFINITY]],
  ["+", [1, Number.POSITIVE_INFINITY]],
  ["?", [0, 1]],
]);
const SHORTHANDS = new Map([
  ["d", /\d/],
  ["D", /\D/],
  ["w", /\w/],
  ["W", /\W/],
  ["s", /\s/],
  ["S", /\S/],
]);

/** Is told of each symbol that stands for no value, and so matches nothing. Without one, such a symbol is an error. */
export type OnStray = (symbol: string) => void;

/** Reads a regular expression whose symbols stand for the given values. An error's column is within the pattern. */
export function parsePattern(pattern: string, valueOfSymbol: ReadonlyMap<string, number>, onStray?: OnStray): Pattern {
  return new PatternParser([...pattern], valueOfSymbol, onStray).whole();
}

class PatternParser {
  private at = 0;

  constructor(
    private readonly characters: string[],
    private readonly valueOfSymbol: ReadonlyMap<string, number>,
    private readonly onStray: OnStray | undefined,
  ) {}

  whole(): Pattern {
    const pattern = this.choice(0);
    if (this.next !== undefined) this.fail('this ")" closes nothing', this.at);
    return pattern;
  }

  private get next(): string | undefined {
    return this.characters[this.at];
  }

  private take(character: string): boolean {
    if (this.next !== character) return false;
    this.at++;
    return true;
  }

  private fail(cause: string, at: number, fix?: string): never {
    throw new PuzzleError(`bad regular expression: ${cause}`, { column: at + 1, ...(fix && { fix }) });
  }

  private choice(depth: number): Pattern {
    if (depth > MAX_NESTING) this.fail(`groups nest more than ${MAX_NESTING} deep`, this.at - 1);
    const parts = [this.sequence(depth)];
    while (this.take("|")) parts.push(this.sequence(depth));
    return parts.length === 1 ? parts[0] : { type: "choice", parts };
  }

  private sequence(depth: number): Pattern {
    const parts: Pattern[] = [];
    // The whole list must match anyway, so anchors at the ends say nothing.
    if (depth === 0) this.take("^");
    while (this.next !== undefined && this.next !== "|" && this.next !== ")") {
      const isLast = (this.characters[this.at + 1] ?? "|") === "|";
      if (depth === 0 && isLast && this.take("$")) break;
      parts.push(this.repeated(this.atom(depth)));
    }
    return { type: "sequence", parts };
  }

  private repeated(part: Pattern): Pattern {
    const range = this.next === "{" ? this.counts() : QUANTIFIERS.get(this.next ?? "");
    if (!range) return part;
    this.at++;
    // A lazy repeat matches the same lists.
    this.take("?");
    return { type: "repeat", part, least: range[0], most: range[1] };
  }

  /** Reads `{m}`, `{m,}`, `{,n}` or `{m,n}`, and stops on the closing brace. */
  private counts(): number[] {
    const opening = this.at;
    this.at = this.characters.indexOf("}", opening);
    const match = /^ *(\d*) *(,?) *(\d*) *$/.exec(this.characters.slice(opening + 1, this.at).join(""));
    if (this.at < 0 || !match || !(match[1] || match[3]) || (match[3] && !match[2])) {
      this.fail("expected a count in braces", opening, "write {3}, {2,} or {2,5}");
    }
    const least = Number(match[1]);
    const most = match[2] ? Number(match[3] || Number.POSITIVE_INFINITY) : least;
    if (least > most) this.fail(`the counts in {${least},${most}} are out of order`, opening);
    if (Math.max(least, Number(match[3])) > MAX_REPEATS) this.fail(`a count is over ${MAX_REPEATS}`, opening);
    return [least, most];
  }

  private atom(depth: number): Pattern {
    const start = this.at;
    const first = this.characters[start];
    if ("*+?{".includes(first)) this.fail(`there is nothing for "${first}" to repeat`, start);
    if (this.take("(")) return this.group(start, depth);
    if (this.take("[")) return { type: "one", values: this.set(start) };
    if (this.take(".")) return { type: "one", values: this.valuesWhere(() => true) };
    return { type: "one", values: this.shorthand() ?? this.valuesOf(this.symbol(), start) };
  }

  private group(opening: number, depth: number): Pattern {
    if (this.take("?") && !this.take(":")) this.fail("look-around and named groups are not supported", opening);
    const inside = this.choice(depth + 1);
    if (!this.take(")")) this.fail('this "(" is never closed', opening);
    return inside;
  }

  private set(opening: number): number[] {
    const isNegated = this.take("^");
    if (this.next === "]") this.fail("a set is empty", opening);
    const members = new Set<number>();
    while (!this.take("]")) {
      if (this.next === undefined) this.fail('this "[" is never closed', opening);
      for (const value of this.shorthand() ?? this.member()) members.add(value);
    }
    return this.valuesWhere(() => true).filter((value) => members.has(value) !== isNegated);
  }

  /** One symbol of a set, or a range of them. */
  private member(): number[] {
    const start = this.at;
    const low = this.symbol();
    if (this.next !== "-" || (this.characters[this.at + 1] ?? "]") === "]") return this.valuesOf(low, start);
    this.at++;
    const high = this.symbol();
    if (low > high) this.fail(`the range ${low}-${high} runs backwards`, start);
    const values = this.valuesWhere((symbol) => symbol >= low && symbol <= high);
    return values.length > 0 ? values : this.valuesOf(low, start);
  }

  private shorthand(): number[] | undefined {
    const test = this.next === "\\" && SHORTHANDS.get(this.characters[this.at + 1]);
    if (!test) return undefined;
    this.at += 2;
    return this.valuesWhere((symbol) => test.test(symbol));
  }

  private symbol(): string {
    const start = this.at;
    if (this.take("\\")) {
      if (this.next === undefined) this.fail("it ends in a backslash", start);
      if (/[1-9k]/.test(this.next)) this.fail("back-references are not supported", start, "compare the slots with ==");
      if (/[\dA-Za-z]/.test(this.next)) this.fail(`\\${this.next} is not supported`, start);
    }
    return this.characters[this.at++];
  }

  private valuesOf(symbol: string, at: number): number[] {
    const value = this.valueOfSymbol.get(symbol);
    if (value !== undefined) return [value];
    if (!this.onStray) {
      this.fail(`the list cannot hold "${symbol}"`, at, `its symbols are ${[...this.valueOfSymbol.keys()].join("")}`);
    }
    this.onStray(symbol);
    return [];
  }

  private valuesWhere(test: (symbol: string) => boolean): number[] {
    return [...new Set([...this.valueOfSymbol].filter(([symbol]) => test(symbol)).map(([, value]) => value))];
  }
}
