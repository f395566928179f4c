// Undoes lz-string's base64. Its own decoder has no limit, and a few kilobytes can stand for gigabytes.

import { type Link, linkError } from "../link.ts";
import { damaged } from "./sheet.ts";

const MOST_MEGABYTES = 8;
const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** The first codes are: a new byte, a new wide character, the end. */
const END = 2;

/** Whatever follows the end mark is passed over. */
export function unpack(link: Link, packed: string): string {
  let position = 0;
  const take = (bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, position++) {
      const symbol = packed[Math.floor(position / 6)];
      const six = BASE_64.indexOf(symbol);
      if (six < 0) throw damaged(link, symbol ? `it is cut short at "${symbol}"` : "it is cut short");
      value |= ((six >> (5 - (position % 6))) & 1) << bit;
    }
    return value;
  };
  const phrases = ["", "", ""];
  const parts: string[] = [];
  for (let length = 0; ; ) {
    const before = parts.at(-1);
    let code = take(32 - Math.clz32(phrases.length));
    if (code === END) return parts.join("");
    if (code < END) code = phrases.push(String.fromCharCode(take(code === 0 ? 8 : 16))) - 1;
    const phrase = code === phrases.length && before ? before + before[0] : phrases[code];
    if (phrase === undefined) throw damaged(link, "it does not unpack");
    length += phrase.length;
    if (length > MOST_MEGABYTES << 20) {
      throw linkError(link, `this link unpacks to over ${MOST_MEGABYTES} MB, which is the limit`);
    }
    parts.push(phrase);
    if (before) phrases.push(before + phrase[0]);
  }
}
