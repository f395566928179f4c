// The rehearsal prints its answers, which are of no interest unless it fails.
import { execFileSync } from "node:child_process";
import { ROOT } from "./freshness.js";

execFileSync(process.execPath, ["scripts/rehearse.js"], { cwd: ROOT, stdio: "pipe" });
