import { PuzzleError } from "../../../base/errors.ts";
import type { Resources } from "../../kit.ts";

const MOST_BYTES = 200_000_000;

/** Undefined if there would be more than `most` bytes. A browser's own inflater is much faster than a script's. */
async function gunzipAsStream(bytes: Uint8Array, most: number): Promise<Uint8Array | undefined> {
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // A fault in the data also reaches the reader, which reports it.
  Promise.all([writer.write(bytes as Uint8Array<ArrayBuffer>), writer.close()]).catch(() => {});
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > most) return reader.cancel().then(() => undefined);
    chunks.push(part.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** A word list's bytes, unpacked if they are gzipped. */
export async function unpacked(
  bytes: Uint8Array,
  file: string | undefined,
  { gunzip }: Resources,
): Promise<Uint8Array> {
  let plain: Uint8Array | undefined = bytes;
  try {
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) plain = await (gunzip ?? gunzipAsStream)(bytes, MOST_BYTES);
  } catch {
    throw new PuzzleError("the gzipped word list is damaged or cut short", { file, fix: "copy or download it again" });
  }
  if (plain && plain.length <= MOST_BYTES) return plain;
  throw new PuzzleError("a word list may be at most 200 MB unpacked", { file });
}
