import { expect, onTestFinished, test, vi } from "vitest";
import { timedAsync } from "../../src/base/stats.ts";

test("the time of work includes what it does after waiting", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stats = {};
  await timedAsync(stats, "modelSeconds", async () => {
    await Promise.resolve();
    vi.advanceTimersByTime(2000);
  });
  expect(stats).toEqual({ modelSeconds: 2 });
});
