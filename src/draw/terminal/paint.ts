import { channels, inkOn } from "../colour.ts";
import type { Tone } from "../scene.ts";

export interface TextStyle {
  colour: boolean;
  /** Columns available. */
  width: number;
}

interface Look {
  bold?: boolean;
  marked?: Tone;
  background?: string;
  foreground?: string;
}

/** Green, magenta and yellow. Any other mark is red. */
const MARK_CODES: Partial<Record<Tone, string>> = { learnt: "32", supposed: "35", focus: "33" };

/** `text` must be safe already: these are the only escape sequences that we write. */
export function paint(text: string, look: Look, style: TextStyle): string {
  if (!style.colour) return text;
  const codes: string[] = [];
  if (look.bold || look.marked) codes.push("1");
  if (look.background) {
    codes.push(`48;2;${channels(look.background).join(";")}`);
    codes.push(`38;2;${channels(look.foreground ?? inkOn(look.background)).join(";")}`);
  } else if (look.marked) codes.push(MARK_CODES[look.marked] ?? "31");
  return codes.length === 0 ? text : `\x1b[${codes.join(";")}m${text}\x1b[0m`;
}

/** Indexed in base 3 by the weights of the lines going up, right, down and left. */
const JUNCTIONS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

export function junction(up: number, right: number, down: number, left: number): string {
  return JUNCTIONS[((up * 3 + right) * 3 + down) * 3 + left];
}
