import { answerMessage } from "../../src/api/studio/serve.ts";

self.addEventListener("message", ({ data }) => answerMessage(data, (reply) => self.postMessage(reply)));
