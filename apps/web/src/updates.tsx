import { Observable } from "@flotilla/session";
import { hasUnsaved } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { Button } from "./parts/page.tsx";
import { partsOf } from "./parts/route.ts";
import { useModel } from "./parts/use-model.ts";

const CHECK_EVERY_MS = 60_000;
/** A flag that is stored in the tab's history entry, so that it survives the reload. */
const JUST_UPDATED = "just updated";

/** Moves the page to a newer copy of the site, once the service worker has stored all of it. */
class Updates extends Observable {
  isJustDone = history.state === JUST_UPDATED;
  #ready: ServiceWorker | undefined;
  #isInUse = false;

  get isReady(): boolean {
    return this.#ready !== undefined;
  }

  async watch(): Promise<void> {
    if (this.isJustDone) history.replaceState(null, "");
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => {
        this.#isInUse = true;
      });
    for (const type of ["hashchange", "visibilitychange"]) addEventListener(type, () => this.#applyIfIdle());
    addEventListener("hashchange", () => this.dismiss());

    const { serviceWorker } = navigator;
    let isControlled = serviceWorker.controller !== null;
    // A new worker deletes the old version's cached files, so every tab must reload, whichever one updated.
    serviceWorker.addEventListener("controllerchange", () => {
      if (isControlled) {
        history.replaceState(JUST_UPDATED, "");
        location.reload();
      }
      isControlled = true;
    });

    const registration = await serviceWorker.register("./offline.js");
    const look = (): void => {
      registration.installing?.addEventListener("statechange", look, { once: true });
      this.#ready = (registration.active && registration.waiting) ?? undefined;
      this.#applyIfIdle();
      this.changed();
    };
    const check = (): void => void registration.update().catch(() => {});
    registration.addEventListener("updatefound", look);
    setInterval(check, CHECK_EVERY_MS);
    for (const type of ["online", "visibilitychange"]) addEventListener(type, check);
    look();
    check();
  }

  apply(): void {
    this.#ready?.postMessage("take over");
  }

  dismiss(): void {
    this.isJustDone = false;
    this.changed();
  }

  /** Updates only when the user is idle. A reload loses nothing, but would startle someone in mid-move. */
  #applyIfIdle(): void {
    const isIdle = !this.#isInUse || document.hidden || partsOf(location.hash).screen === "";
    if (isIdle && !hasUnsaved()) this.apply();
  }
}

export const updates = new Updates();

export function UpdateNotice(): JSX.Element | null {
  useModel(updates);
  const { isReady, isJustDone } = updates;
  if (!isReady && !isJustDone) return null;
  return (
    <div class="notice" role="status">
      <p>{isReady ? "A new version of Flotilla is ready." : "Flotilla has been updated."}</p>
      <Button onClick={() => (isReady ? updates.apply() : updates.dismiss())}>
        {isReady ? "Update" : "OK"}
      </Button>
    </div>
  );
}
