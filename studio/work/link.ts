// A share link is `#/open/VERSION/DATA`, where DATA is JSON, deflated with a checksum, in URL-safe base 64.

import { parse } from "valibot";
import { ownOptions } from "../engine/client.ts";
import { PuzzleError } from "../engine/core.ts";
import { DRAFT, type Draft } from "./work.ts";

const VERSION = 1;
const MOST_MEGABYTES = 8;
const MOST_BYTES = MOST_MEGABYTES << 20;

const tooLarge = () => new PuzzleError(`a link holds at most ${MOST_MEGABYTES} MB of puzzle, and this is more`);

async function through(bytes: BlobPart, codec: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(codec).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

/** The fragment of a link to this puzzle, with its `#`. */
export async function packLink({ kind, title, text, options }: Draft): Promise<string> {
  const json = new Blob([JSON.stringify({ kind, title, text, options })]);
  if (json.size > MOST_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await (await through(json, new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#/open/${VERSION}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function unpackLink(version: string, data: string): Promise<Draft> {
  if (Number(version) > VERSION) {
    throw new PuzzleError("this link was made by a newer version of the studio", { fix: "update Cluewright" });
  }
  try {
    // Mail and chat programs take the full stop or bracket after a link for part of it.
    const base64 = data
      .replace(/[^\w-].*/s, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const json = await (await through(bytes, new DecompressionStream("deflate"))).text();
    const draft = parse(DRAFT, JSON.parse(json));
    if (version === String(VERSION)) return { ...draft, options: ownOptions(draft.kind, draft.options) };
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
  }
  throw new PuzzleError("this link is damaged", { fix: "it may have been cut short, so ask for it again" });
}
