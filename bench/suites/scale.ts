import type { Suite } from "../harness/bench.ts";
import { memory, queue, threads } from "./scale/batches.ts";
import { interruption, slowPipe, startUp } from "./scale/process.ts";

export const suite: Suite = {
  about: "Batches on threads and through a queue, memory, start-up and Ctrl-C",
  peers: { "redis-server": "a Redis or Valkey server's program" },
  async run(bench) {
    await bench.section("Start-up", () => startUp(bench));
    await bench.section("Threads", () => threads(bench));
    await bench.section("Memory", () => memory(bench));
    await bench.section("A slow pipe", () => slowPipe(bench));
    await bench.section("Ctrl-C", () => interruption(bench));
    await bench.section("The queue", () => queue(bench));
  },
};
