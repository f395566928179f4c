import { PuzzleError } from "../../base/errors.ts";
import { fileUnder } from "../../base/lists.ts";
import { type Automaton, automaton, compileRegex } from "../../model/globals/index.ts";
import type { Term } from "../../model/model.ts";
import type { Elaboration } from "../run/elaboration.ts";
import { alphabetOf, asTerms, characterTerm, constantKey, perList, withoutKnownHoles } from "../values/lists.ts";
import { Shape } from "../values/shape.ts";
import { A_TO_Z, Symbols } from "../values/symbols.ts";
import { type List, Text, type Value } from "../values/value.ts";

const DIGITS = new Symbols([..."0123456789"]);

/** The whole list matches the regular expression. */
export function matches(run: Elaboration, whole: List, source: Value): Term {
  const { graph } = run;
  const pattern = patternOf(run, run.listOf(Shape.CHARACTER, source));
  const list = withoutKnownHoles(run, whole);
  const { element } = list;
  if (element === Shape.INTEGER || element === Shape.BOOLEAN) {
    return automaton(graph, asTerms(run, list.items).terms, pattern.over(run, DIGITS), list.holes?.present);
  }
  if (!element.join(Shape.CHARACTER)) run.needs("an array of characters or digits", whole);
  const word = constantKey(run, list);
  if (word !== undefined) return graph.bool(pattern.accepts(run, word));
  const own = alphabetOf(run, list.items);
  // Only a declared alphabet can lack a character of the pattern.
  const alphabet = own.isDeclared ? own : run.alphabets.holding(pattern.text, [own]);
  const terms = list.items.map((item) => characterTerm(run, item, alphabet));
  return automaton(graph, terms, pattern.over(run, alphabet), list.holes?.present);
}

const patternOf = perList((run, source) => {
  const text = constantKey(run, source);
  return new Pattern(text ?? run.fail("a regular expression must be a constant"), source);
});

class Pattern {
  private readonly automata = new Map<Symbols, Automaton>();
  /** For constant strings: an alphabet that grows as they need, and where each state goes on each character. */
  private matcher?: { alphabet: Symbols; machine: Automaton; targets: Map<number, number[]> };

  constructor(
    readonly text: string,
    private readonly source: List,
  ) {}

  over(run: Elaboration, alphabet: Symbols): Automaton {
    const machine = this.automata.get(alphabet) ?? this.compile(run, alphabet);
    this.automata.set(alphabet, machine);
    run.spend(machine.transitions.length / 4);
    return machine;
  }

  accepts(run: Elaboration, word: string): boolean {
    const characters = [...word];
    if (!this.matcher || characters.some((character) => !this.matcher?.alphabet.positions.has(character))) {
      this.matcher = this.matcherFor(run, [...A_TO_Z, ...this.text, ...word, ...(this.matcher?.alphabet.list ?? [])]);
    }
    const { alphabet, machine, targets } = this.matcher;
    let states = [machine.start];
    for (const character of characters) {
      run.spend(states.length);
      const from = (state: number) =>
        targets.get(state * alphabet.list.length + (alphabet.positions.get(character) as number)) ?? [];
      states = states.length === 1 ? from(states[0]) : [...new Set(states.flatMap(from))];
    }
    return states.some((state) => machine.accepting.includes(state));
  }

  private matcherFor(run: Elaboration, characters: string[]): NonNullable<Pattern["matcher"]> {
    const alphabet = run.alphabets.holding(characters);
    const machine = this.over(run, alphabet);
    const targets = new Map<number, number[]>();
    for (const [from, value, to] of machine.transitions) {
      const key = from * alphabet.list.length + value;
      fileUnder(targets, key, to);
    }
    return { alphabet, machine, targets };
  }

  private compile(run: Elaboration, alphabet: Symbols): Automaton {
    try {
      const machine = compileRegex(this.text, alphabet.positions, (symbol) =>
        run.warn(`"${symbol}" in this pattern matches nothing, as the list holds only ${alphabet.list.join("")}`),
      );
      run.spend(100 + this.text.length * 10 + machine.transitions.length * 10);
      return machine;
    } catch (error) {
      const site = this.source instanceof Text ? this.source.origin : undefined;
      if (!(error instanceof PuzzleError) || error.column === undefined) throw error;
      const { message, fix } = error.problem;
      if (typeof site !== "object") run.fail(`${message}, at character ${error.column} of "${this.text}"`, fix);
      const start = Math.min(site.start + error.column, site.end - 1);
      run.failAt({ file: site.file, start, end: start + 1 }, message, fix);
    }
  }
}
