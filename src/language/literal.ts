import { type Expression, type Node, parseExpressionAt, type SpreadElement } from "acorn";
import { PuzzleError } from "../base/errors.ts";
import { tidy } from "../base/intake.ts";
import { fromBigInt, negate } from "../base/integer.ts";
import { SourceFile } from "./syntax/source.ts";

const BLANK = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/|;)/y;

/**
 * Reads a JavaScript literal without running it: bare keys, comments, trailing commas and `undefined` are fine.
 * Integers are exact. A bare name such as `Cat` is that string, which is how an enum's value is written.
 */
export function parseLiteral(text: string, file?: string): unknown {
  const fail = (message: string, start: number, end = start): never => {
    throw new PuzzleError(message, new SourceFile(text, file).pointAt(start, end));
  };
  const refuse = ({ start, end }: Node): never =>
    fail("only plain values are allowed here: numbers, true, false, null, strings, lists and objects", start, end);

  const read = (node: Expression | SpreadElement): unknown => {
    switch (node.type) {
      case "Literal":
        if (node.regex) return refuse(node);
        if (typeof node.value === "bigint") return fromBigInt(node.value);
        if (typeof node.value !== "number") return node.value;
        return (
          exactNumber(node.raw ?? "", node.value) ??
          fail("this number cannot be held exactly: write a whole number with every digit", node.start, node.end)
        );
      case "Identifier":
        return node.name === "undefined" ? undefined : node.name;
      case "ParenthesizedExpression":
        return read(node.expression);
      case "UnaryExpression": {
        const value = read(node.argument);
        if ((typeof value !== "number" && typeof value !== "bigint") || !"+-".includes(node.operator))
          return refuse(node);
        return node.operator === "-" ? negate(value) : value;
      }
      case "ArrayExpression":
        return node.elements.map((element) => (element ? read(element) : undefined));
      case "ObjectExpression":
        return Object.fromEntries(
          node.properties.map((property) => {
            if (property.type !== "Property" || property.computed || property.shorthand) return refuse(property);
            const { key, value } = property;
            return [key.type === "Identifier" ? key.name : String(read(key)), read(value)];
          }),
        );
      default:
        return refuse(node);
    }
  };

  const plain = tidy(text);
  const root = parseExpression(plain, fail);
  let end = root.end;
  for (BLANK.lastIndex = end; BLANK.test(plain); ) end = BLANK.lastIndex;
  if (end < plain.length) fail("cannot read this: there is more text after the value", end, plain.length);
  return read(root);
}

function parseExpression(text: string, fail: (message: string, offset: number) => never): Expression {
  try {
    return parseExpressionAt(text, 0, { ecmaVersion: 2022, preserveParens: true });
  } catch (error) {
    if (error instanceof RangeError) fail("cannot read this: it is nested too deeply", 0);
    if (!(error instanceof SyntaxError)) throw error;
    const cause = error.message.replace(/ \(\d+:\d+\)$/, "").toLowerCase();
    const offset = (error as { pos?: number }).pos ?? 0;
    const last = text.trimEnd().length;
    fail(`cannot read this: ${offset >= last ? "it ends too soon" : cause}`, Math.min(offset, last));
  }
}

/** Undefined if it would pass for a whole number that it may not be. */
function exactNumber(raw: string, rounded: number): number | bigint | undefined {
  const digits = raw.replaceAll("_", "");
  const isLongFraction = digits.includes(".") && digits.replace(/\.?0*(e.*)?$|^[0.]+|\./gi, "").length > 15;
  if (Number.isSafeInteger(rounded)) return isLongFraction ? undefined : rounded;
  if (/^(\d+|0[xob][\da-f]+)$/i.test(digits)) return BigInt(digits);
  const [, whole, exponent] = /^(\d+)e\+?(\d{1,3})$/i.exec(digits) ?? [];
  if (whole) return BigInt(whole) * 10n ** BigInt(exponent);
  return Number.isInteger(rounded) ? undefined : rounded;
}
