import "./styles/all.ts";
import { render } from "preact";
import { keepForOffline } from "./offline/register.ts";
import { App } from "./shell/app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
keepForOffline();
