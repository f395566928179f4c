/** Where unary encodings, which propagate well, give way to binary ones, which are small. */
export interface Limits {
  /** An unknown with up to this many values is unary, whatever is asked of it. */
  fewValues: number;
  /** Up to this many it is unary if a constraint goes through its values. */
  manyValues: number;
  /** A sum over other sums, such as one step of a running total, is unary up to this many values. */
  sumValues: number;
  /** The clauses that one sum or lookup may take in unary. */
  clauses: number;
  /** A product or a quotient is a table while its operands have up to this many pairs of values. */
  pairs: number;
  /** A rule over a few unknowns is a table while they have up to this many combinations of values. */
  combinations: number;
  /** How many comparisons are pushed into a wide choice before its bits serve the rest. */
  pushes: number;
}

export const GENEROUS: Limits = {
  fewValues: 64,
  manyValues: 2048,
  sumValues: 400,
  clauses: 250_000,
  pairs: 400,
  combinations: 22_000,
  pushes: 8,
};

/** For models that would be too large otherwise. */
export const FRUGAL: Limits = {
  fewValues: 32,
  manyValues: 256,
  sumValues: 32,
  clauses: 2000,
  pairs: 32,
  combinations: 0,
  pushes: 2,
};

export const UNARY: Limits = {
  fewValues: 4096,
  manyValues: 4096,
  sumValues: 4096,
  clauses: 2_000_000,
  pairs: 4096,
  combinations: 0,
  pushes: 8,
};

export const BINARY: Limits = {
  fewValues: 0,
  manyValues: 0,
  sumValues: 0,
  clauses: 0,
  pairs: 0,
  combinations: 0,
  pushes: 0,
};
