import { getEncoding } from "encoding-sniffer/sniffer";
import { decodeHTMLStrict } from "entities/decode";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { PuzzleError } from "./errors.ts";
import { decodeText, type Source } from "./intake.ts";

export interface XmlElement {
  /** In lower case and without a namespace prefix, as are the names of attributes. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  /** All the text inside, that of its children included. A `<br/>` is a line end. */
  text: string;
  line: number;
}

type Parsed = Record<string | symbol, unknown>;

/** Markup that stands on lines of its own. */
const BLOCKS = ["p", "div", "li"];
const DOCTYPE = /<!DOCTYPE[^>[]*(\[[\s\S]*?\]\s*)?>/i;

/**
 * The root element. The text is validated first, because the parser alone accepts a truncated file. A DTD is never
 * read: standard and numeric entities are decoded, and any other stays as it is written.
 */
export function parseXml(source: Source): XmlElement {
  const { name: file, firstLine } = source;
  const blanked = (found: string) => found.replace(/[^\n]/g, " ");
  const text = asDeclared(source)
    .replace(/^[^<]*(<\?xml[^>]*>)?/, blanked)
    .replace(DOCTYPE, blanked);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { msg, line, col } = verdict.err;
    const unclosed = /^(Invalid '\[|Unclosed tag)/.test(msg);
    const cause = unclosed ? "it ends before all its elements are closed" : msg;
    const place = unclosed
      ? { line: firstLine + text.trimEnd().split("\n").length - 1 }
      : { line: firstLine + line - 1, column: col };
    throw new PuzzleError(`the XML is damaged or truncated: ${cause}`, { file, ...place });
  }

  // Elements are met in the order of the text, so lines are counted in one pass.
  let line = firstLine;
  let counted = 0;
  const lineAt = (offset: number) => {
    for (; counted < offset; counted++) if (text.charCodeAt(counted) === 10) line++;
    return line;
  };
  const plain = (name: string) => name.replace(/^.*:/, "").toLowerCase();
  const fill = (parent: XmlElement, nodes: Parsed[]): XmlElement => {
    for (const node of nodes) {
      const [key] = Object.keys(node);
      if (key === "#text") parent.text += decodeHTMLStrict(String(node[key]));
      else if (key === "#cdata") parent.text += (node[key] as Parsed[])[0]?.["#text"] ?? "";
      else {
        const written = Object.entries((node[":@"] ?? {}) as Record<string, string>);
        const attributes = Object.fromEntries(written.map(([name, value]) => [plain(name), decodeHTMLStrict(value)]));
        const { startIndex = 0 } = (node[XMLParser.getMetaDataSymbol() as symbol] ?? {}) as { startIndex?: number };
        const child = fill(
          { name: plain(key), attributes, children: [], text: "", line: lineAt(startIndex) },
          node[key] as Parsed[],
        );
        parent.children.push(child);
        const isBlock = BLOCKS.includes(child.name);
        if (child.name === "br" || (isBlock && /[^\n]$/.test(parent.text))) parent.text += "\n";
        parent.text += isBlock ? `${child.text}\n` : child.text;
      }
    }
    return parent;
  };
  const [root] = fill({ name: "", attributes: {}, children: [], text: "", line }, parse(text, source)).children;
  if (!root) throw new PuzzleError("the XML has no elements", { file, line: firstLine });
  return root;
}

function asDeclared({ bytes, text, name: file, firstLine: line }: Source): string {
  const encoding = bytes && getEncoding(bytes, { defaultEncoding: "UTF-8" });
  if (!bytes || encoding === "UTF-8") return text;
  try {
    return decodeText(bytes, encoding);
  } catch {
    throw new PuzzleError("the encoding that this XML declares is not supported", {
      file,
      line,
      fix: "save it as UTF-8",
    });
  }
}

function parse(text: string, { name: file, firstLine }: Pick<Source, "name" | "firstLine">): Parsed[] {
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignorePiTags: true,
    processEntities: false,
    parseTagValue: false,
    trimValues: false,
    cdataPropName: "#cdata",
  });
  try {
    return parser.parse(text);
  } catch (error) {
    throw new PuzzleError(`the XML cannot be read: ${(error as Error).message}`, { file, line: firstLine });
  }
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}
