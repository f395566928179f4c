import { capitalised } from "../../src/base/english.ts";

export const sentence = (text: string) => capitalised(text) + (/[.?!;]$/.test(text) ? "" : ".");
