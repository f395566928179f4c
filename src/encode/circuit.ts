import type { Literal } from "../sat/solver.ts";
import { ClauseBuffer } from "./clauses.ts";
import { ALWAYS, NEVER } from "./target.ts";
import { TripleMap } from "./triple-map.ts";

/** Definitions nest this deep on the stack; deeper ones are put off. */
const DEEPEST = 100;

/** Gates that fold constants and are each built once. Every output is defined both ways. */
export class Circuit extends ClauseBuffer {
  private readonly ands = new TripleMap();
  private readonly xors = new TripleMap();
  private readonly choices = new TripleMap();
  private readonly majorities = new TripleMap();
  private depth = 0;
  private postponed: (() => void)[] = [];

  /** Runs a definition that may need others, to any depth, without overflowing the stack. */
  define(definition: () => Literal): Literal {
    if (this.depth >= DEEPEST) return this.defineLater(definition);
    this.depth++;
    const literal = definition();
    this.depth--;
    return literal;
  }

  /** As `define`, for several literals at once. */
  defineAll(count: number, definition: () => readonly Literal[]): readonly Literal[] {
    if (this.depth < DEEPEST) {
      this.depth++;
      const literals = definition();
      this.depth--;
      return literals;
    }
    const standIns = Array.from({ length: count }, () => this.newVariable());
    this.postpone(() => {
      for (const [at, literal] of definition().entries()) this.tie(standIns[at], literal);
    });
    return standIns;
  }

  /** A variable now, which `settle` will tie to the definition. */
  defineLater(definition: () => Literal): Literal {
    const standIn = this.newVariable();
    this.postpone(() => this.tie(standIn, definition()));
    return standIn;
  }

  postpone(work: () => void): void {
    this.postponed.push(work);
  }

  /** Does all that was put off. */
  settle(): void {
    while (this.postponed.length > 0) {
      const batch = this.postponed;
      this.postponed = [];
      for (const work of batch) work();
    }
  }

  tie(a: Literal, b: Literal, guard = ALWAYS): void {
    if (a === b) return;
    this.clause([-guard, -a, b]);
    this.clause([-guard, a, -b]);
  }

  and(literals: readonly Literal[]): Literal {
    if (literals.length === 2) return this.both(literals[0], literals[1]);
    const inputs: Literal[] = [];
    for (const given of literals) {
      const literal = this.resolve(given);
      if (literal === NEVER) return NEVER;
      if (literal !== ALWAYS) inputs.push(literal);
    }
    if (inputs.length <= 2) return this.both(inputs[0] ?? ALWAYS, inputs[1] ?? ALWAYS);
    if (inputs.length > 3) return this.newAnd(inputs);
    const [a, b, c] = inputs.sort((x, y) => x - y);
    return this.ands.get(a, b, c) || this.remember(this.ands, a, b, c, this.newAnd(inputs));
  }

  or(literals: readonly Literal[]): Literal {
    return -this.and(literals.map((literal) => -literal));
  }

  both(first: Literal, second: Literal): Literal {
    const a = Math.min(this.resolve(first), this.resolve(second));
    const b = Math.max(this.resolve(first), this.resolve(second));
    if (a === NEVER || b === NEVER || a === -b) return NEVER;
    if (a === ALWAYS || a === b) return b;
    if (b === ALWAYS) return a;
    return this.ands.get(a, b, 0) || this.remember(this.ands, a, b, 0, this.newAnd([a, b]));
  }

  either(a: Literal, b: Literal): Literal {
    return -this.both(-a, -b);
  }

  xor(first: Literal, second: Literal): Literal {
    const x = this.resolve(first);
    const y = this.resolve(second);
    const sign = Math.sign(x) * Math.sign(y);
    const a = Math.min(Math.abs(x), Math.abs(y));
    const b = Math.max(Math.abs(x), Math.abs(y));
    if (a === b) return sign * NEVER;
    if (a === ALWAYS) return sign * -b;
    const known = this.xors.get(a, b, 0);
    if (known) return sign * known;
    const output = this.newVariable();
    this.tie(output, -b, a);
    this.tie(output, b, -a);
    return sign * this.remember(this.xors, a, b, 0, output);
  }

  choose(given: Literal, then: Literal, otherwise: Literal): Literal {
    const condition = this.resolve(given);
    const a = this.resolve(then);
    const b = this.resolve(otherwise);
    if (condition < 0) return this.choose(-condition, b, a);
    if (condition === ALWAYS || a === b) return a;
    if (a === ALWAYS || a === condition) return this.either(condition, b);
    if (a === NEVER || a === -condition) return this.both(-condition, b);
    if (b === ALWAYS || b === -condition) return this.either(-condition, a);
    if (b === NEVER || b === condition) return this.both(condition, a);
    if (a === -b) return this.xor(condition, b);
    const known = this.choices.get(condition, a, b);
    if (known) return known;
    const output = this.newVariable();
    this.tie(output, a, condition);
    this.tie(output, b, -condition);
    // Implied, but they let the output follow from branches that agree.
    this.clause([-a, -b, output]);
    this.clause([a, b, -output]);
    return this.remember(this.choices, condition, a, b, output);
  }

  /** At least two of the three. */
  majority(first: Literal, second: Literal, third: Literal): Literal {
    const a = this.resolve(first);
    const b = this.resolve(second);
    const c = this.resolve(third);
    if (Math.abs(a) > Math.abs(b)) return this.majority(b, a, c);
    if (Math.abs(b) > Math.abs(c)) return this.majority(a, c, b);
    if (a === ALWAYS) return this.either(b, c);
    if (a === NEVER) return this.both(b, c);
    if (a === b || b === c) return b;
    if (a === -b) return c;
    if (b === -c) return a;
    const known = this.majorities.get(a, b, c);
    if (known) return known;
    const output = this.newVariable();
    for (let sign = 1; sign >= -1; sign -= 2) {
      this.clause([-sign * a, -sign * b, sign * output]);
      this.clause([-sign * a, -sign * c, sign * output]);
      this.clause([-sign * b, -sign * c, sign * output]);
    }
    return this.remember(this.majorities, a, b, c, output);
  }

  /** The option whose case holds, given that exactly one case always does. */
  select(cases: readonly Literal[], given: readonly Literal[]): Literal {
    const options = given.map((option) => this.resolve(option));
    if (options.every((option) => option === options[0])) return options[0];
    if (cases.length === 2) return this.choose(cases[0], options[0], options[1]);
    for (const constant of [NEVER, ALWAYS]) {
      const others = [...options.keys()].filter((at) => options[at] !== constant);
      if (others.length === 1) return this.choose(cases[others[0]], options[others[0]], constant);
    }
    const output = this.newVariable();
    for (const [at, option] of options.entries()) this.tie(output, option, cases[at]);
    for (const sign of [1, -1]) {
      const witnesses = options.map((option, at) => (sign * option === ALWAYS ? cases[at] : sign * option));
      this.clause([-sign * output, ...witnesses]);
    }
    return output;
  }

  private newAnd(inputs: readonly Literal[]): Literal {
    const output = this.newVariable();
    const converse = [output];
    for (const input of inputs) {
      this.clause([-output, input]);
      converse.push(-input);
    }
    this.clause(converse);
    return output;
  }

  private remember(gates: TripleMap, a: Literal, b: Literal, c: Literal, output: Literal): Literal {
    gates.set(a, b, c, output);
    return output;
  }
}
