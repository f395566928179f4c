// Compiles the 9x9 Sudoku kernel from AssemblyScript, into a module that any bundler can inline.
import { writeFileSync } from "node:fs";

const SOURCE = "src/kits/sudoku/assembly";

export const inputs = [SOURCE];
export const outputs = ["src/kits/sudoku/search/kernel.generated.ts"];

const FLAGS = ["--enable", "simd", "--runtime", "stub", "--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert"];

export async function make() {
  const { main } = await import("assemblyscript/asc");
  let binary;
  const { error, stderr } = await main([`${SOURCE}/index.ts`, "--outFile", "kernel.wasm", ...FLAGS], {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(`the Sudoku kernel does not compile\n${stderr}`);
  const base64 = Buffer.from(binary).toString("base64");
  writeFileSync(outputs[0], `// Compiled from ${SOURCE}.\nexport const KERNEL_BASE64: string = "${base64}";\n`);
}
