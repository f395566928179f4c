// A server's URL is taken off the command line before anything reads it, so no message, file name or result can quote it.
import { existsSync } from "node:fs";
import { PuzzleError } from "../base/errors.ts";

/** Each is where a URL starts in an argument, even one whose scheme is misspelt or missing. */
const URL_STARTS = [
  /(?<=^--redis=)/,
  /(?:redis|valkey)[\w+]*(?::\/|\/\/)/i,
  /(?<=^|^-[\w-]+=)\s*[\w.%+/-]*:(?:\/\/[^/:@\s]*:.*|(?![/\\])\S*)@[\w.:[\]-]*(?:[/?#].*)?\s*$/s,
  /(?<=^|^-[\w-]+=)[^\s?]*\?(?:\S*&)?password=/i,
];

export interface Concealed {
  args: string[];
  /** The URL that `--redis` was given, from what stood in for it. Refuses a URL that was put anywhere else. */
  reveal(standIn: string | undefined): string | undefined;
}

export function concealUrls(given: string[]): Concealed {
  const urls = new Map<string, string>();
  const args = given.map((argument, index) => {
    const starts = URL_STARTS.map((start) => argument.search(start)).filter((at) => at >= 0);
    if (starts.length === 0 || existsSync(argument)) return argument;
    const at = Math.min(...starts);
    const standIn = `<the URL in argument ${index + 1}>`;
    urls.set(standIn, argument.slice(at));
    return argument.slice(0, at) + standIn;
  });
  return {
    args,
    reveal(standIn) {
      const stray = [...urls.keys()].find((other) => other !== standIn);
      if (stray === undefined) return standIn === undefined ? undefined : (urls.get(standIn) ?? standIn);
      throw new PuzzleError(`${stray.slice(1, -1)} is not the value of --redis`, {
        fix: "give a queue's URL once, straight after --redis",
      });
    },
  };
}
