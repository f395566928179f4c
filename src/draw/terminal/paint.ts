import { channels, inkOn } from "../colour.ts";

export interface TextStyle {
  colour: boolean;
  /** Columns available. */
  width: number;
}

export interface Look {
  bold?: boolean;
  marked?: boolean;
  background?: string;
  foreground?: string;
}

/** `text` must be safe already: these are the only escape sequences that we write. */
export function paint(text: string, look: Look, style: TextStyle): string {
  if (!style.colour) return text;
  const codes: string[] = [];
  if (look.bold || look.marked) codes.push("1");
  if (look.background) {
    codes.push(`48;2;${channels(look.background).join(";")}`);
    codes.push(`38;2;${channels(look.foreground ?? inkOn(look.background)).join(";")}`);
  } else if (look.marked) codes.push("31");
  return codes.length === 0 ? text : `\x1b[${codes.join(";")}m${text}\x1b[0m`;
}

/** Indexed in base 3 by the weights of the lines going up, right, down and left. */
const JUNCTIONS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

export function junction(up: number, right: number, down: number, left: number): string {
  return JUNCTIONS[((up * 3 + right) * 3 + down) * 3 + left];
}
