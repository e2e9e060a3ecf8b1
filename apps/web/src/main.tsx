import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.getElementById("app") as HTMLElement);
// Another invitation pasted into the address bar changes only the fragment.
addEventListener("hashchange", () => location.reload());
