/** A boolean or integer expression: a handle into a `Graph`. Equal handles are the same expression. */
export type Term = number;
