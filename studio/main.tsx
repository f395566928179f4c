import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/parts.css";
import "./styles/print.css";
import { render } from "preact";
import { keepForOffline } from "./offline/register.ts";
import { App } from "./shell/app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
keepForOffline();
