import type { Int } from "../../base/integer.ts";
import type { Size } from "../../board/place.ts";
import type { Site } from "./source.ts";

/**
 * The parser writes code for a stack machine and builds no tree. So neither a long chain of operators nor a deep chain
 * of calls can use up JavaScript's own stack.
 */
export type Code = Instruction[];

export interface Name extends Site {
  text: string;
}

/** A function as written. Its site is its heading. */
export interface Routine extends Site {
  name?: string;
  /** Written with `^` or `=>`: it sees its caller's variables. */
  dynamic: boolean;
  sealed: boolean;
  parameters: string[];
  functionParameters: string[];
  body: Code;
}

export type Type =
  | { kind: "bool" }
  | { kind: "int"; width: number; isBare: boolean }
  /** Takes its least and greatest value from the stack. */
  | { kind: "range" }
  | { kind: "char"; alphabet?: string }
  | { kind: "enum"; name: Name }
  /** Takes its length from the stack. */
  | { kind: "array"; element: Type };

/** Pops its value arguments. Operators, indexing and array literals are calls too. */
export interface Call extends Site {
  op: "call";
  name: string;
  /** The offset of the name or operator. */
  focus: number;
  count: number;
  /** A pointer or an inline function for each function argument. */
  functions: readonly (Name | Routine)[];
  /** Whether the last argument is an integer literal, which an index is checked for. */
  endsInLiteral: boolean;
  /** What to push: the first result, an array of them all, or nothing. */
  keep: "first" | "all" | "none";
}

/** Its fields' lengths and bounds are on the stack, in the order written. */
export interface LayerStatement {
  kind: "layer";
  role: "clue" | "answer" | "note";
  name: Name;
  fields: { type: Type; name: Name }[];
  /** No type comes before its name. */
  isBare: boolean;
  /** As written. A layer that gives part of an answer has none. */
  ground?: string;
  gives?: Name;
  except: Name[];
  within?: Name;
  looks?: string[];
  words?: string[];
  says?: string;
  layout?: string;
}

export type BoardStatement =
  | LayerStatement
  | { kind: "genre"; title: string; rules: string }
  | { kind: "alias"; names: string[] }
  | { kind: "says"; text: string }
  /** Pops its places, if it has any. */
  | { kind: "draw"; look: string }
  | { kind: "levels"; starts: number[] }
  | { kind: "board"; size: Size; isSquare: boolean }
  /** Pops a value for each param. */
  | { kind: "preset"; name: string; size?: Size; params: Name[]; layers: Name[] }
  /** These run only when they are wanted. The body of a "prefer" ends in a "preferred", which pops the preference. */
  | { kind: "hint" | "prefer"; body: Code }
  | { kind: "preferred" };

type Operation =
  /** A string here is one character. */
  | { op: "push"; value: boolean | Int | string }
  | { op: "text"; text: string }
  | { op: "load"; name: string }
  /** Pops `count` expressions, the first one on top. */
  | { op: "assign"; names: Name[]; count: number }
  /** As "assign", keeping `wanted` values. Without `wanted`, it keeps one if there is one. */
  | { op: "return"; count: number; wanted?: number }
  | { op: "declare"; type: Type; count: number; names: Name[] }
  | { op: "define"; routine: Routine }
  | { op: "expose"; name: string }
  /** Pops a constant for each gap between the pieces of its label. Without a label, its source text serves. */
  | { op: "openRule"; label?: string[]; isBlock: boolean }
  | { op: "require" }
  | { op: "closeRule" }
  | { op: "for"; element: Name | Name[]; index?: Name; body: Code }
  | { op: "when"; body: Code; otherwise?: Code }
  | { op: "enum"; name: Name; members: Name[] }
  | { op: "param"; name: Name; hasDefault: boolean }
  | { op: "board"; statement: BoardStatement; count: number }
  /** Pops `count` constants. */
  | { op: "look"; names: string[]; look: string; count: number }
  | { op: "import"; path: string }
  | { op: "objective"; direction: "minimize" | "maximize" };

export type Instruction = Call | (Operation & Site);
export type InstructionOf<Op extends Instruction["op"]> = Extract<Instruction, { op: Op }>;

export interface Program {
  code: Code;
  /** False if it uses only the forms that Sentient has, labels and objectives aside. */
  extendsSentient: boolean;
}
