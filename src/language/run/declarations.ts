import * as Integer from "../../base/integer.ts";
import type { DeclaredRange } from "../../model/model.ts";
import type { Callee } from "../library/builtin.ts";
import { didYouMean } from "../suggest.ts";
import type { InstructionOf, Name, Type } from "../syntax/code.ts";
import { scan } from "../syntax/lexer.ts";
import { ParseError, unexpectedAt } from "../syntax/tokens.ts";
import { makeList, times } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { A_TO_Z, Symbols } from "../values/symbols.ts";
import { Symbolic, type Value } from "../values/value.ts";
import { type Elaboration, wordsIn } from "./elaboration.ts";
import { checkIsNew } from "./names.ts";
import type { Scopes } from "./scopes.ts";

/** A type whose constants are known. */
interface Maker {
  shape: Shape;
  /** The operations that one value of it takes. */
  cost: number;
  lengths?: number[];
  symbols?: readonly string[];
  make(name: Name): Value;
}

const UNKNOWN_COST = 2;
const MAX_WIDTH = 65536;

/** Makes unknowns and enums. */
export class Declarations {
  readonly enums = new Map<string, Symbols>();

  constructor(
    private readonly run: Elaboration,
    private readonly scopes: Scopes<Callee>,
  ) {}

  /** `constants` are the type's lengths and bounds, in the order written. */
  declare({ type, names }: InstructionOf<"declare">, constants: Value[]): void {
    const maker = this.maker(type, constants);
    for (const name of names) {
      checkIsNew(this.run, this.scopes, name);
      this.run.spend(maker.cost);
      const { graph, declarations } = this.run;
      const first = graph.size;
      this.scopes.bind(name.text, maker.make(name));
      declarations.push({
        name: name.text,
        lengths: maker.lengths ?? [],
        symbols: maker.symbols,
        first,
        end: graph.size,
      });
    }
  }

  declareEnum({ name, members }: { name: Name; members: Name[] }): void {
    const { run, scopes } = this;
    const symbols = new Symbols(
      members.map(({ text }) => text),
      name.text,
    );
    const values = times(run, members.length, (ordinal) => new Symbolic(symbols, run.graph.int(ordinal)));
    checkIsNew(run, scopes, name);
    scopes.constants.set(name.text, makeList(run, values));
    for (const [ordinal, member] of members.entries()) {
      checkIsNew(run, scopes, member);
      scopes.constants.set(member.text, values[ordinal]);
    }
    this.enums.set(name.text, symbols);
  }

  private maker(type: Type, constants: Value[]): Maker {
    const { run } = this;
    switch (type.kind) {
      case "bool":
        return { shape: Shape.BOOLEAN, cost: UNKNOWN_COST, make: () => run.boolean(run.graph.newBool()) };
      case "int": {
        if (type.width > MAX_WIDTH) run.fail(`an integer is wider than ${MAX_WIDTH} bits, which is the limit`);
        const half = Integer.fromBigInt(1n << BigInt(type.width - 1));
        return this.integer(Integer.negate(half), Integer.subtract(half, 1), type.isBare);
      }
      case "range": {
        const [low, high] = constants.map((bound) => run.constant(bound));
        if (low > high) run.fail(`the range ${low}..${high} is empty`, "put the smaller bound first");
        return this.integer(low, high, false);
      }
      case "array":
        return this.array(run.constant(constants[0]), this.maker(type.element, constants.slice(1)));
      default: {
        const symbols =
          type.kind === "char" ? run.alphabets.declared(type.alphabet ?? A_TO_Z) : this.enumNamed(type.name);
        const make = () => run.valueOf(symbols, run.graph.newInt(0, symbols.list.length - 1));
        return { shape: Shape.of(symbols), cost: UNKNOWN_COST, symbols: symbols.list, make };
      }
    }
  }

  private integer(min: Integer.Int, max: Integer.Int, isBare: boolean): Maker {
    const { run } = this;
    let range: DeclaredRange | undefined;
    const make = (name: Name) => {
      if (range?.name !== name.text) range = this.rangeOf(name, { min, max, isBare });
      const margin = run.widening?.get(range.id) ?? 0;
      const term = run.graph.newInt(Integer.subtract(min, margin), Integer.add(max, margin));
      range.terms.push(term);
      return run.integer(term);
    };
    return { shape: Shape.INTEGER, cost: wordsIn(min) + wordsIn(max), make };
  }

  /** A declaration that runs many times has one range, as long as its bounds stay the same. */
  private rangeOf(
    { text, file, start, end }: Name,
    bounds: Pick<DeclaredRange, "min" | "max" | "isBare">,
  ): DeclaredRange {
    const id = `${file.name}:${start} ${bounds.min}..${bounds.max}`;
    const range = this.run.ranges.get(id) ?? { id, name: text, ...bounds, ...file.spanOf(start, end), terms: [] };
    this.run.ranges.set(id, range);
    return range;
  }

  private array(length: Integer.Int, element: Maker): Maker {
    const { run } = this;
    if (length < 0) run.fail(`an array cannot have ${length} elements`);
    const count = Number(length);
    const make = (name: Name) =>
      makeList(
        run,
        times(run, count, () => element.make(name)),
        element.shape,
      );
    const { shape, cost, lengths = [], symbols } = element;
    return { shape: shape.list, cost: count === 0 ? 1 : count * cost, lengths: [count, ...lengths], symbols, make };
  }

  enumNamed({ text, file, start, end }: Name): Symbols {
    const symbols = this.enums.get(text);
    if (symbols) return symbols;
    const keywords = ["bool", "int", "char", "invariant", "expose", "param", "return", "minimize", "maximize"];
    const spelledOut = new Map(Object.entries({ boolean: "bool", integer: "int", print: "expose" })).get(text);
    const fix = spelledOut ? `did you mean '${spelledOut}'?` : didYouMean(text, [...this.enums.keys(), ...keywords]);
    const problem = { message: `'${text}' is not a type`, ...file.pointAt(start, end), ...(fix && { fix }) };
    // Only now is it known that two names in a row were not a declaration.
    throw new ParseError(problem, unexpectedAt(file, scan(file.text, end).start));
  }
}
