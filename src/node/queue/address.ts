import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { PuzzleError } from "../../base/errors.ts";

const SETTINGS: Record<string, RegExp> = {
  tls: /^(true|false|1|0)$/i,
  db: /^\d+$/,
  family: /^[046]$/,
  username: /^/,
  password: /^/,
};

export interface Address {
  /** The server, without its user name or password. */
  shown: string;
  options: RedisOptions;
  /** The password, as typed and as sent. */
  secrets: string[];
}

// What was typed is never repeated: there is no telling where in it a password is.
const misshapen = () =>
  new PuzzleError("--redis takes a URL such as redis://localhost:6379", {
    fix: "write redis:// (rediss:// for TLS), then [USER:PASSWORD@]HOST[:PORT][/DATABASE]; percent-encode the password",
  });

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw misshapen();
  }
}

/** A setting that went unheeded, such as `ssl=true`, could send the password in the clear. */
function settingsOf({ searchParams }: URL): Record<string, string | undefined> {
  const settings = Object.fromEntries(searchParams);
  const isKnown = ([name, value]: [string, string]) => Object.hasOwn(SETTINGS, name) && SETTINGS[name].test(value);
  if (Object.entries(settings).filter(isKnown).length === searchParams.size) return settings;
  throw new PuzzleError("the URL of --redis has a setting that is unknown, repeated or out of range", {
    fix: "after the ?, use only tls=true, tls=false, db=N, family=4, family=6, username= and password=",
  });
}

/** The client's own reading of a URL is not used: it takes `Rediss:` for plain, and any `tls=` for true. */
export function parseAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(url.pathname)) throw misshapen();
  if (url.hash !== "" || url.search.includes("@")) throw misshapen();
  const settings = settingsOf(url);
  const isSecure = settings.tls === undefined ? url.protocol === "rediss:" : /true|1/i.test(settings.tls);
  if (!isSecure && url.protocol === "rediss:") {
    throw new PuzzleError("the URL of --redis asks for TLS with rediss://, and against it with tls=", {
      fix: "leave out tls=, and write rediss:// for TLS or redis:// for none",
    });
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const db = Number(url.pathname.slice(1) || settings.db || 0);
  const password = decoded(url.password) || settings.password;
  return {
    shown: `${isSecure ? "rediss" : "redis"}://${url.host}${db === 0 ? "" : `/${db}`}`,
    options: {
      host,
      port: Number(url.port || 6379),
      db,
      family: Number(settings.family ?? 0),
      username: decoded(url.username) || settings.username,
      password,
      tls: isSecure ? { servername: isIP(host) ? undefined : host } : undefined,
    },
    secrets: [url.password, password ?? ""].filter(Boolean),
  };
}
