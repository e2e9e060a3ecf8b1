import { render } from "preact";
import { App } from "./app.tsx";
import { keepFocusIn } from "./parts/focus.ts";

const root = document.getElementById("app") as HTMLElement;
keepFocusIn(root);
render(<App />, root);
// There is none over plain HTTP from another machine, and the site works without it.
addEventListener("load", () => navigator.serviceWorker?.register("./offline.js").catch(() => {}));
