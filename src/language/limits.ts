/** Characters in one file of source. */
export const MAX_SOURCE_LENGTH = 8 * 1024 * 1024;
/** Brackets, blocks, arrays and imports inside one another. */
export const MAX_NESTING = 256;
export const MAX_CALL_DEPTH = 1000;
export const DEFAULT_MAX_OPERATIONS = 20_000_000;
/** On a large board, the limit is this much for each cell. */
export const OPERATIONS_FOR_A_CELL = 5000;
