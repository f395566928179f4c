/** The letter that stands for each colour in a code. */
const COLOURS: Record<string, string> = {
  red: "R",
  orange: "O",
  yellow: "Y",
  green: "G",
  blue: "B",
  purple: "P",
  white: "W",
  black: "K",
  brown: "N",
  pink: "I",
  grey: "E",
  gray: "E",
  cyan: "C",
  magenta: "M",
  violet: "V",
  teal: "T",
  lime: "L",
  silver: "S",
  gold: "D",
  indigo: "X",
  turquoise: "Q",
  amber: "A",
};

const EMOJI: Record<string, string> = {
  red: "🔴🟥",
  orange: "🟠🟧",
  yellow: "🟡🟨",
  green: "🟢🟩",
  blue: "🔵🟦",
  purple: "🟣🟪",
  brown: "🟤🟫",
  black: "⚫⬛",
  white: "⚪⬜",
};

const COLOUR_NAMES = Object.keys(COLOURS);

/** One colour, as a word or a coloured disc or square. */
export const COLOUR = `(?:(?:${COLOUR_NAMES.join("|")})(?![a-z])|[${Object.values(EMOJI).join("")}])`;

/** The colours in some text, in order. */
export function coloursIn(text: string): { symbol: string; name: string }[] {
  return (text.toLowerCase().match(new RegExp(COLOUR, "gu")) ?? []).map((written) => {
    const name = Object.keys(EMOJI).find((colour) => EMOJI[colour].includes(written)) ?? written;
    return { symbol: COLOURS[name], name };
  });
}

/** The symbols in a list such as "1-6", "A to F" or "1, 2, 3". Undefined if it is not such a list. */
export function symbolsIn(list: string): string | undefined {
  const spelt = list
    .toUpperCase()
    .replace(/\b(\w) *(?:-|\.\.|TO|THROUGH) *(\w)\b/g, (range, first: string, last: string) => {
      const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
      if (from > to || /\d/.test(first) !== /\d/.test(last)) return range;
      return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, offset) => from + offset));
    });
  const symbols = spelt.replace(/ AND |[ ,]|\.$/g, "");
  return /^[\dA-Z]+$/.test(symbols) && new Set(symbols).size === symbols.length ? symbols : undefined;
}
