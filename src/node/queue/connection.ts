import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { PuzzleError } from "../../base/errors.ts";
import { optionalPackage } from "../resources.ts";
import { parseAddress } from "./address.ts";
import { QUEUE_NAME } from "./wire.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

export interface Connection {
  bullmq: typeof import("bullmq");
  redis: Redis;
  queue: Queue;
  /** The server, without its user name or password. */
  address: string;
  /** An error about the server, in words that hold no password. */
  failure(what: string, cause?: unknown): PuzzleError;
}

export async function connect(text: string): Promise<Connection> {
  const { shown: address, options, secrets } = parseAddress(text);
  const bullmq = optionalPackage("bullmq") as typeof import("bullmq") | undefined;
  const ioredis = optionalPackage("ioredis") as typeof import("ioredis") | undefined;
  if (!bullmq || !ioredis) {
    throw new PuzzleError("a queue needs the packages bullmq and ioredis", { fix: "npm install bullmq ioredis" });
  }

  function failure(what: string, cause?: unknown): PuzzleError {
    const { message, code } = (cause ?? {}) as NodeJS.ErrnoException;
    // A server that does not know a command quotes its arguments, and may cut them short.
    const said = (message || code || "").replace(/,? with args beginning with.*/s, "");
    const reason = secrets.reduce((words, secret) => words.replaceAll(secret, "***"), said);
    return new PuzzleError(`${what} Redis at ${address}${reason && `: ${reason}`}`);
  }

  let isOpen = false;
  let timer: NodeJS.Timeout | undefined;
  let redis: Redis;
  try {
    redis = new ioredis.Redis({
      ...options,
      connectTimeout: CONNECT_MS,
      maxRetriesPerRequest: null,
      retryStrategy: () => (isOpen ? RECONNECT_MS : null),
    });
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS, new Error("it did not answer"));
      // The listener stays, as later errors are mended by reconnecting.
      redis.on("error", reject).ping().then(resolve, reject);
    });
  } catch (cause) {
    throw failure("cannot reach", cause);
  } finally {
    clearTimeout(timer);
  }
  isOpen = true;
  const queue = new bullmq.Queue(QUEUE_NAME, { connection: redis, streams: { events: { maxLen: 100 } } });
  queue.on("error", () => {});
  return { bullmq, redis, queue, address, failure };
}
