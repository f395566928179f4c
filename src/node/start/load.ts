// Loads the commands' and the workers' code with its bytecode, which the build saves. A small puzzle would otherwise
// spend most of its time waiting for Node's module loader and for V8's parser.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const chunks = new Map<string, { script: Script; module: { exports: unknown } }>();

/** Bytecode suits one build of Node. V8 refuses any other, but it does not check the platform. */
const bytecodePath = (path: string) => `${path}.${process.version}-${process.platform}-${process.arch}.cache`;

function bytecodeOf(path: string): Buffer | undefined {
  try {
    return readFileSync(bytecodePath(path));
  } catch {
    return undefined;
  }
}

/** As `require`. A relative name is a chunk in this file's folder. */
export function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const filename = join(__dirname, name);
  let chunk = chunks.get(filename);
  if (!chunk) {
    const source = `(function (module, exports, require, __filename) {${readFileSync(filename, "utf8")}\n})`;
    chunk = { script: new Script(source, { filename, cachedData: bytecodeOf(filename) }), module: { exports: {} } };
    chunks.set(filename, chunk);
    chunk.script.runInThisContext()(chunk.module, chunk.module.exports, load, filename);
  }
  return chunk.module.exports;
}

/** For the build. V8 compiles a function when it is first called, so this keeps what has been run so far. */
export function saveBytecode(): void {
  for (const [path, { script }] of chunks) writeFileSync(bytecodePath(path), script.createCachedData());
}
