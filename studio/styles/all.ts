import "@fontsource-variable/figtree/wght.css";
import "@fontsource-variable/fraunces/wght.css";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./parts.css";
import "./print.css";
