import { describe, expect, it } from "vitest";
import { chromiumPath } from "../support/needs.ts";
import { downloaded, expectAccessible, paste, press, sees, useStudio } from "../support/studio.ts";

describe.skipIf(!chromiumPath())("the home screen", () => {
  const studio = useStudio();

  it("opens a pasted puzzle", async () => {
    const page = await studio.open();
    await expectAccessible(page);
    await paste(page, "int<1..9> a; invariant a * a == 49; expose a;");
    await press(page, "Solve");
    await sees(page, "a = 7");
    await press(page, "Download");
    expect((await downloaded(page, ".snt")).text).toContain("a * a");
  });
});
