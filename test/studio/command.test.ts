import { readFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveFolder } from "../../src/node/studio-server.ts";
import { builtPath } from "../support/built.ts";
import { runCli, scratchFolder, startCli } from "../support/cli.ts";
import { chromiumPath } from "../support/needs.ts";
import { paste, press, sees, useStudio } from "../support/studio.ts";

async function startStudio() {
  builtPath("studio/index.html");
  const command = startCli(["studio", "--port", "0"]);
  onTestFinished(() => void command.child.kill());
  const [url, port] = await command.printed(/http:\/\/127\.0\.0\.1:(\d+)\//);
  return { ...command, url, port };
}

/** Unlike `fetch`, this sends the path and the host as they are written. */
const statusOf = (port, options) =>
  new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, agent: false, ...options }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });

describe("cluewright studio", () => {
  it("serves the studio and nothing else, until Ctrl-C", async () => {
    const { url, port, child, done } = await startStudio();
    expect(await (await fetch(url)).text()).toContain("<title>Cluewright studio</title>");
    for (const path of ["/../cluewright.js", "/%2e%2e/cluewright.js", "/package.json", "/assets/", "/%", "/%00"]) {
      expect(await statusOf(port, { path }), path).toBe(404);
    }
    expect(await statusOf(port, { method: "POST" })).toBe(405);
    expect(await statusOf(port, { headers: { host: "elsewhere.test" } })).toBe(403);
    child.kill("SIGINT");
    expect((await done).stdout).toBe(`${url}\n`);
  });

  it("listens on loopback only", async () => {
    const { server } = await serveFolder(scratchFolder(), 0);
    expect(server.address()).toMatchObject({ address: "127.0.0.1" });
    server.close();
  });

  it("refuses a port that is bad or taken", async () => {
    const { port } = await startStudio();
    expect(await runCli(["studio", "--port", port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is in use"),
    });
    expect(await runCli(["studio", "--port", "http"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("whole number"),
    });
  });
});

/**
 * The least that a host can do: it knows the types of pages, scripts and styles, and sends no other header.
 * A file in `instead` is served in place of the built one.
 */
async function startBareHost(base, instead = {}) {
  const folder = builtPath("studio/");
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const missed = [];
  const server = createServer(async ({ url }, response) => {
    const file = url.slice(base.length) || "index.html";
    const data = url.startsWith(base) && (instead[file] ?? (await readFile(folder + file).catch(() => undefined)));
    if (!data) missed.push(url);
    response.writeHead(data ? 200 : 404, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
    response.end(data || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, missed };
}

describe.skipIf(!chromiumPath())("hosting", () => {
  const studio = useStudio();

  it("solves with each engine on a bare static host, under a sub-path", async () => {
    const { url, missed } = await startBareHost("/~me/puzzle%20room/");
    const page = await studio.open("licences.txt");
    await page.goto(url);
    expect(await page.evaluate("crossOriginIsolated")).toBe(false);
    await paste(page, "int<1..9> a; invariant a * a == 49; expose a;");
    await press(page, "Solve");
    await sees(page, "a = 7");
    for (const place of ["Sudoku", "Nonograms"]) {
      await page.getByRole("link", { name: place, exact: true }).click();
      await page.waitForURL(new RegExp(`#/${place.toLowerCase().replace(/s$/, "")}/\\w+$`));
      await press(page, "Show the solution");
      await sees(page, "This is the solution.");
    }
    await paste(page, "...\n...\n...");
    await press(page, "Fill the grid");
    await sees(page, "Filled.");
    expect(missed).toEqual([]);
  });

  it("takes over from version 1's service worker when asked, and then offers its own successor", async () => {
    const instead = {
      "index.html": "<p>Version 1</p><script>navigator.serviceWorker.register('./service-worker.js')</script>",
      "service-worker.js": await readFile(new URL("version-1/service-worker.js", import.meta.url)),
    };
    const { url } = await startBareHost("/studio/", instead);
    const page = await studio.open("licences.txt", { serviceWorkers: "allow" });
    const update = () => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    instead["index.html"] = undefined;
    instead["service-worker.js"] = undefined;
    await page.reload();
    await sees(page, "Version 1");
    await update();
    // This is what version 1's Reload button does.
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const next = registration.waiting ?? registration.installing;
      while (next.state === "installing") await new Promise((changed) => next.addEventListener("statechange", changed));
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      next.postMessage("take over");
    });
    await sees(page, "Ready for use offline.");
    expect(await page.evaluate(() => caches.keys())).toEqual([`workbox-precache-v2-${url}`]);

    instead["service-worker.js"] = `${await readFile(builtPath("studio/service-worker.js"))}\n// A later build`;
    await update();
    await sees(page, "A new version of the studio is ready.");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  });

  it("works offline after one visit to the home screen, with the server gone", async () => {
    const { url, child, done } = await startStudio();
    const page = await studio.open("licences.txt", { serviceWorkers: "allow" });
    await page.goto(url);
    await sees(page, "Ready for use offline.");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    child.kill("SIGINT");
    await done;
    // The browser's ordinary cache must not be what answers.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

    await paste(page, "int<1..9> a; invariant a * a == 49; expose a;");
    await press(page, "Solve");
    await sees(page, "a = 7");
    await page.reload();
    await page.getByRole("link", { name: "Locks" }).click();
    await press(page, "Show the solution");
    await sees(page, "There is exactly one solution.");
  });
});
