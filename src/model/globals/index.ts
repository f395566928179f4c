export * from "./graphs.ts";
export * from "./networks.ts";
export { compileRegex } from "./regex.ts";
export * from "./regions.ts";
export * from "./schedules.ts";
export * from "./sequences.ts";
export type { Automaton } from "./spec.ts";
export * from "./values.ts";
