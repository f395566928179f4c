/** The V8 of Node 20, which the flags were measured on. Others have other defaults, and are left alone. */
const TUNED_V8 = "11.";

/** Sets a flag for the whole process. Bytecode that was saved under other flags is refused while it is set. */
export function tuneV8(flag: string): void {
  if (!process.versions.v8.startsWith(TUNED_V8)) return;
  const { setFlagsFromString }: typeof import("node:v8") = require("node:v8");
  setFlagsFromString(flag);
}
