import { safeLines } from "../draw/escape.ts";

const LEVELS = ["silent", "error", "info", "debug"] as const;
export type LogLevel = (typeof LEVELS)[number];

export interface Logger {
  level: LogLevel;
  color: boolean;
  debug(message: string): void;
  info(message: string): void;
  error(error: Error | string): void;
  /** Back to silent, uncoloured, and its own `log`. */
  reset(): void;
  /** A replacement receives every message, whatever the level. */
  log(message: string | Error, level: Exclude<LogLevel, "silent">): void;
}

const COLOURS = { error: 31, info: 33, debug: 90 };

const log: Logger["log"] = (message, level) => {
  if (LEVELS.indexOf(level) > LEVELS.indexOf(logger.level)) return;
  const text = safeLines(message instanceof Error ? message.message : String(message));
  // Standard output is for results alone.
  console.error(logger.color ? `\x1b[${COLOURS[level]}m${text}\x1b[39m` : text);
};

export const logger: Logger = {
  level: "silent",
  color: false,
  log,
  debug: (message) => logger.log(message, "debug"),
  info: (message) => logger.log(message, "info"),
  error: (error) => logger.log(error, "error"),
  reset() {
    Object.assign(logger, { level: "silent", color: false, log });
  },
};
