import { render } from "preact";
import { App } from "./app.tsx";
import { alertOnTurns } from "./friends/alerts.tsx";
import { friendList } from "./friends/friend-list.ts";
import { ignoreSecondTaps } from "./parts/double-tap.ts";
import { keepFocusIn } from "./parts/focus.ts";
import { UpdateNotice, updates } from "./updates.tsx";

const root = document.getElementById("app") as HTMLElement;
keepFocusIn(root);
ignoreSecondTaps();
render(
  <>
    <UpdateNotice />
    <App />
  </>,
  root,
);

alertOnTurns();
friendList.watch();
// Service workers aren't available over plain HTTP from another machine. The site works without one.
if (import.meta.env.PROD && "serviceWorker" in navigator) updates.watch().catch(() => {});
