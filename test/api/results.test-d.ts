// Checked by `npm run typecheck`, and never run.
import { expectTypeOf } from "vitest";
import { convert, generate, solve } from "../../src/entries/index.ts";
import * as sudoku from "../../src/entries/sudoku.ts";

const { puzzle } = await generate("sudoku", { difficulty: "easy" });
expectTypeOf(puzzle).toEqualTypeOf<string>();
await solve(puzzle);
expectTypeOf((await generate("lock", { count: 2 }))[0].puzzle).toEqualTypeOf<string>();
expectTypeOf((await sudoku.generate()).solution).toEqualTypeOf<string>();
expectTypeOf((await sudoku.generate({ timeout: 1 })).puzzle).toEqualTypeOf<string | undefined>();

expectTypeOf((await convert(puzzle, { to: "svg" })).data).toExtend<string>();
expectTypeOf((await convert(puzzle, { to: "pdf" })).data).toExtend<Uint8Array>();
expectTypeOf((await convert(puzzle, { to: "svg", timeout: 1 })).data).toBeNullable();
