// Each command imports this first, before any code that an old Node would fail on.
import { OLD_NODE } from "../node/start/version.ts";

if (OLD_NODE) {
  console.error(`cluewright: ${OLD_NODE}`);
  process.exit(2);
}

// From Node 22, compiled code is kept between runs.
require("node:module").enableCompileCache?.();
