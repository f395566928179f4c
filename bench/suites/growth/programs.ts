/** A program of `n` slots or rules, a verb to ask of it, and the status that is right. */
export interface LargeProgram {
  verb: "forced" | "explain" | "grade" | "check" | "why-not";
  status: string;
  source(n: number): string;
  answer?(n: number): object;
}

const lines = (n: number, line: (index: number) => string) => Array.from({ length: n }, (_, at) => line(at)).join("\n");
const program = (type: string, n: number, rules = "") => `array${n}<${type}> x;\n${rules}\nexpose x;`;
const each = (type: string, rule: (slot: string) => string) => (n: number) =>
  program(
    type,
    n,
    lines(n, (at) => `invariant ${rule(`x[${at}]`)};`),
  );
const linked = (type: string, link: (a: string, b: string) => string, ends: (last: string) => string) => (n: number) =>
  program(
    type,
    n,
    `${lines(n - 1, (at) => `invariant ${link(`x[${n - 2 - at}]`, `x[${n - 1 - at}]`)};`)}\n${ends(`x[${n - 1}]`)}`,
  );

const implies = (a: string, b: string) => `!${a} || ${b}`;
const freeDigits = (n: number) => program("int<0..9>", n);
const trials = each("array2<bool>", (pair) => `${pair}[0] == ${pair}[1] && (${pair}[0] || ${pair}[1])`);
const products = each("array2<int<0..6>>", (pair) => `${pair}[0] * ${pair}[1] + ${pair}[1] == 21 && ${pair}[0] > 2`);
const chain = linked("bool", implies, () => "invariant x[0];");

export const LARGE_PROGRAMS: Record<string, LargeProgram> = {
  "forced, free digits": { verb: "forced", status: "solved", source: freeDigits },
  "forced, free booleans": { verb: "forced", status: "solved", source: (n) => program("bool", n) },
  "forced, free wide integers": { verb: "forced", status: "solved", source: (n) => program("int<0..99999>", n) },
  "forced, neighbours that differ": {
    verb: "forced",
    status: "solved",
    source: linked(
      "int<0..5>",
      (a, b) => `${a} != ${b}`,
      () => "",
    ),
  },
  "explain, free digits": { verb: "explain", status: "partial", source: freeDigits },
  "explain, a rule for each slot": { verb: "explain", status: "solved", source: each("int<0..9>", (x) => `${x} > 8`) },
  "explain, a trial for each slot": { verb: "explain", status: "solved", source: trials },
  "explain, a chain of rules": { verb: "explain", status: "solved", source: chain },
  "grade, free digits": { verb: "grade", status: "multiple", source: freeDigits },
  "grade, a product for each slot": { verb: "grade", status: "unique", source: products },
  "check, a chain that clashes": {
    verb: "check",
    status: "none",
    source: linked("bool", implies, (last) => `invariant x[0];\ninvariant !${last};`),
  },
  "check, a ring that clashes": {
    verb: "check",
    status: "none",
    source: linked(
      "int<0..19>",
      (a, b) => `${a} == ${b}`,
      (last) => `invariant x[0] != ${last};`,
    ),
  },
  "check, every rule against one": {
    verb: "check",
    status: "none",
    source: (n) => `${each("bool", (x) => x)(n)}\ninvariant x.countOf(true) < ${n};`,
  },
  "why-not, a chain of rules": {
    verb: "why-not",
    status: "refuted",
    source: chain,
    answer: (n) => [{ name: `x[${n - 1}]`, is: false }],
  },
  "why-not, every fact at fault": {
    verb: "why-not",
    status: "refuted",
    source: (n) => program("bool", n, "invariant x.include?(true);"),
    answer: (n) => Array.from({ length: n }, (_, at) => ({ name: `x[${at}]`, is: false })),
  },
};
