import { PuzzleError } from "../../../base/errors.ts";

const MOST_BYTES = 200_000_000;

/** A word list's bytes, unpacked if they are gzipped. The platform's inflater is several times as fast as a script's. */
export async function unpacked(bytes: Uint8Array, file: string | undefined): Promise<Uint8Array> {
  const tooLarge = new PuzzleError("a word list may be at most 200 MB unpacked", { file });
  if (bytes.length > MOST_BYTES) throw tooLarge;
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // A fault in the data also reaches the reader, which reports it.
  Promise.all([writer.write(bytes as Uint8Array<ArrayBuffer>), writer.close()]).catch(() => {});
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let part = await reader.read(); !part.done && size <= MOST_BYTES; part = await reader.read()) {
      chunks.push(part.value);
      size += part.value.length;
    }
  } catch {
    throw new PuzzleError(`the gzipped word list is damaged or cut short, after ${size} bytes of words`, { file });
  }
  if (size > MOST_BYTES) {
    await reader.cancel();
    throw tooLarge;
  }
  const whole = new Uint8Array(size);
  let end = 0;
  for (const chunk of chunks) {
    whole.set(chunk, end);
    end += chunk.length;
  }
  return whole;
}
