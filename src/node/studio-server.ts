import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
  ".webmanifest": "application/manifest+json",
};

/** Each file under a folder, by the path that a request for it has. Links are not followed. */
function filesIn(folder: string, prefix: string): [string, Buffer][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(path, `${prefix}${entry.name}/`);
    return entry.isFile() ? [[prefix + entry.name, readFileSync(path)]] : [];
  });
}

/** Serves a folder on loopback, under `base`. The files are read once, so no request ever names a path on the disk. */
export async function serveFolder(folder: string, port: number, base = "/"): Promise<{ server: Server; url: string }> {
  const files = new Map(filesIn(folder, base));

  function respond({ method, url = "", headers }: IncomingMessage, response: ServerResponse) {
    function refuse(status: number, text: string, more = {}) {
      return response.writeHead(status, { "Content-Type": TYPES[".txt"], ...more }).end(`${text}\n`);
    }
    // Another site can point its own name at this address, but it cannot change the name that its requests carry.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return refuse(403, "Unknown host");
    if (method !== "GET" && method !== "HEAD") return refuse(405, "Method not allowed", { Allow: "GET, HEAD" });
    const path = url.split("?")[0].replace(/\/$/, "/index.html");
    const data = files.get(path);
    if (!data) return refuse(404, "Not found");
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": data.length,
      // The name of an asset holds a hash of its contents.
      "Cache-Control": path.startsWith(`${base}assets/`) ? "max-age=31536000, immutable" : "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    return response.end(data);
  }

  const server = createServer(respond);
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, LOOPBACK, resolve));
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}` };
}
