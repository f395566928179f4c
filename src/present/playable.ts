// One puzzle as a web page that needs no other file. The studio's build makes the blank page, and this fills it in.
import { capitalised } from "../base/english.ts";
import { escapeXml } from "../draw/escape.ts";
import type { Kit, Written } from "../kits/kit.ts";
import { Refusal, type Setting } from "./delivery.ts";

interface Contents {
  kind: string;
  title: string;
  text: string;
  options?: Record<string, unknown>;
}

export function filledPage(blank: string, { kind, title, text, options }: Contents): string {
  // Without a "<", nothing in a puzzle can end the element that holds it.
  const json = JSON.stringify({ kind, title, text, options }).replaceAll("<", "\\u003c");
  return blank.replace(/\{\{title\}\}|"\{\{puzzle\}\}"/g, (gap) => (gap === "{{title}}" ? escapeXml(title) : json));
}

/** `revealed` is the part of a program's solution that `generate` made its clues. */
export async function writePage(kit: Kit, puzzle: unknown, setting: Setting, revealed?: unknown): Promise<Written> {
  if (!setting.picture) throw new Refusal("html files cannot be made here", { fix: "use the command, or the studio" });
  const { codec, kind } = kit;
  const context = setting.context();
  const { data, losses, readWith } = await (codec.writeAlone?.(puzzle, revealed, context) ??
    codec.write(puzzle, codec.keptAs ?? codec.formats[0], undefined, context));
  const title = codec.title?.(puzzle) || capitalised(kit.inPrint?.(puzzle, context).noun ?? "puzzle");
  const blank = await setting.picture.blankPage();
  return { data: filledPage(blank, { kind, title, text: String(data), options: readWith }), losses };
}
