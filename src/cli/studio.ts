import { once } from "node:events";
import { dirname } from "node:path";
import { PuzzleError } from "../base/errors.ts";
import { studioFile } from "../node/studio-files.ts";
import { serveFolder } from "../node/studio-server.ts";
import { interruption, note, print } from "./process.ts";

/** A browser keeps saved work for each address, so the address should be the same each time. */
const USUAL_PORT = 7744;

async function listen(folder: string, port: number | undefined): ReturnType<typeof serveFolder> {
  try {
    return await serveFolder(folder, port ?? USUAL_PORT);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) {
      note(`Port ${USUAL_PORT} is in use, so another serves. Work saved at the usual address will not show here.`);
      return listen(folder, 0);
    }
    throw new PuzzleError(`port ${port} ${code === "EACCES" ? "is not allowed" : "is in use"}`, {
      fix: "choose another with --port, or --port 0 for any free one",
    });
  }
}

export async function runStudio({ port, json }: { port?: number; json?: boolean }): Promise<void> {
  const { server, url } = await listen(dirname(studioFile("index.html")), port);
  await print(json ? `${JSON.stringify({ kind: null, status: "serving", url })}\n` : `${url}\n`);
  if (!json) note("The studio is running at that address. Press Ctrl-C to stop it.");
  if (!interruption.aborted) await once(interruption, "abort");
  server.close();
  server.closeAllConnections();
}
