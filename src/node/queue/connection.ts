import type { Redis } from "ioredis";
import { PuzzleError } from "../../base/errors.ts";
import { optionalPackage } from "../resources.ts";

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

export interface Connection {
  bullmq: typeof import("bullmq");
  redis: Redis;
  /** The server, without its user name or password. */
  address: string;
  /** An error about the server, in words that hold no password. */
  failure(what: string, cause?: unknown): PuzzleError;
}

function parseAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlain =
    url && url.hostname !== "" && /^(\/\d*)?$/.test(url.pathname) && !`${url.search}${url.hash}`.includes("@");
  if (isPlain && (url.protocol === "redis:" || url.protocol === "rediss:")) return url;
  // What was typed is not repeated: there is no telling where in it a password is.
  throw new PuzzleError("--redis takes a URL such as redis://localhost:6379", {
    fix: "write redis:// (rediss:// for TLS), then [USER:PASSWORD@]HOST[:PORT][/DATABASE]; percent-encode the password",
  });
}

export async function connect(text: string): Promise<Connection> {
  const url = parseAddress(text);
  const bullmq = optionalPackage("bullmq") as typeof import("bullmq") | undefined;
  const ioredis = optionalPackage("ioredis") as typeof import("ioredis") | undefined;
  if (!bullmq || !ioredis) {
    throw new PuzzleError("a queue needs the packages bullmq and ioredis", { fix: "npm install bullmq ioredis" });
  }

  const address = `${url.protocol}//${url.host}${url.pathname}`;
  const secrets = [url.password, url.searchParams.get("password") ?? ""].filter(Boolean);
  function failure(what: string, cause?: unknown): PuzzleError {
    const { message, code } = (cause ?? {}) as NodeJS.ErrnoException;
    const reason = secrets.reduce((words, secret) => words.replaceAll(secret, "***"), message || code || "");
    return new PuzzleError(`${what} Redis at ${address}${reason && `: ${reason}`}`);
  }

  let isOpen = false;
  let timer: NodeJS.Timeout | undefined;
  let redis: Redis;
  try {
    redis = new ioredis.Redis(text, {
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
  return { bullmq, redis, address, failure };
}
