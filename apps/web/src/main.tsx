import { render } from "preact";
import { App } from "./app.tsx";
import { keepFocusIn } from "./parts/focus.ts";

const root = document.getElementById("app") as HTMLElement;
keepFocusIn(root);
render(<App />, root);
// Service workers aren't available over plain HTTP from another machine. The site works without one.
if (import.meta.env.PROD)
  addEventListener("load", () => navigator.serviceWorker?.register("./offline.js").catch(() => {}));
