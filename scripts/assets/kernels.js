// Compiles the kernels from AssemblyScript, each into a module that any bundler can inline.
import { writeFileSync } from "node:fs";

export const inputs = ["src/kits/sudoku/assembly", "src/search/digits/assembly"];
export const outputs = ["src/kits/sudoku/search/kernel.generated.ts", "src/search/digits/kernel.generated.ts"];

const FLAGS = ["--enable", "simd", "--runtime", "stub", "--optimizeLevel", "3", "--shrinkLevel", "0", "--noAssert"];

export async function make() {
  const { main } = await import("assemblyscript/asc");
  for (const [at, source] of inputs.entries()) {
    let binary;
    const { error, stderr } = await main([`${source}/index.ts`, "--outFile", "kernel.wasm", ...FLAGS], {
      writeFile(_name, contents) {
        binary = contents;
      },
    });
    if (error) throw new Error(`${source} does not compile\n${stderr}`);
    const base64 = Buffer.from(binary).toString("base64");
    writeFileSync(outputs[at], `// Compiled from ${source}.\nexport const KERNEL_BASE64: string = "${base64}";\n`);
  }
}
