import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { parseAddress } from "../../src/node/queue/address.ts";
import { connect } from "../../src/node/queue/connection.ts";
import { QUEUE_NAME } from "../../src/node/queue/wire.ts";
import { ROOT } from "../support/needs.ts";

const TLS_HANDSHAKE = 0x16;

/** A server that answers the first bytes sent to it, and hangs up. */
async function listener(reply) {
  const heard = [];
  const server = createServer((socket) =>
    socket
      .on("error", () => {})
      .once("data", (bytes) => {
        heard.push(bytes);
        socket.end(reply);
      }),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return { heard, at: `127.0.0.1:${server.address().port}` };
}

it.each([
  ["rediss", "", true],
  ["Rediss", "", true],
  [" REDISS", "", true],
  ["redis", "?tls=true", true],
  ["redis", "?tls=false", false],
  ["Redis", "?tls=0", false],
])("connects to %s://…%s with TLS: %s", async (scheme, query, isSecure) => {
  const { heard, at } = await listener("");
  await expect(connect(`${scheme}://:sesame@${at}${query}`)).rejects.toThrow("cannot reach");
  expect(heard[0][0] === TLS_HANDSHAKE).toBe(isSecure);
  expect(heard[0].includes("sesame")).toBe(!isSecure);
});

it.each(["rediss://h?tls=false", "redis://h?ssl=true", "redis://h?tls=yes", "redis://h?tls=1&tls=0", "redis://:%@h"])(
  "refuses %s",
  (url) => expect(() => parseAddress(url)).toThrow("--redis"),
);

it("reads each part of a URL", () => {
  expect(parseAddress("rediss://me:a%40b@queue.example:7000/3")).toMatchObject({
    shown: "rediss://queue.example:7000/3",
    options: { port: 7000, db: 3, username: "me", password: "a@b", tls: { servername: "queue.example" } },
  });
});

it("does not repeat a password that the server quotes", async () => {
  const { at } = await listener("-WRONGPASS open@sesame is wrong\r\n".repeat(5));
  const { message } = await connect(`redis://:open%40sesame@${at}`).catch((error) => error);
  expect(message).toContain("*** is wrong");
});

it("the queue is named for the release that the changelog describes", () => {
  const [, release] = /^## (.+)/m.exec(readFileSync(join(ROOT, "CHANGELOG.md"), "utf8"));
  expect(QUEUE_NAME).toBe(`cluewright-${release}`);
});
