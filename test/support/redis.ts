import { spawn } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";

export async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A server of our own on a free loopback port, which saves nothing to disk. */
export async function startRedis(program: string, password: string) {
  const port = await freePort();
  const server = spawn(program, ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", password]);
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => /ready to accept/i.test(text) && resolve(undefined));
    server.on("error", reject).on("exit", () => reject(new Error("redis-server did not start")));
  });
  return { url: `redis://:${password}@127.0.0.1:${port}`, stop: () => void server.kill() };
}
