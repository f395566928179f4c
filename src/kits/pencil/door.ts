// What the kind's screen in the studio may use. It runs on the page's own thread, so keep it light.
export type Tasks = typeof import("./tasks.ts");
