import { parseLink } from "@flotilla/net/client";
import type { Notify, Sitting } from "@flotilla/play";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Game } from "./game/game.tsx";
import { Home, type Opening } from "./home.tsx";
import { labelsInAddress, queryOf } from "./seats/labels.ts";
import { LOCAL_ROUTE, resumeLocal } from "./seats/local.ts";
import { sitRemotely } from "./seats/remote.ts";

/** The game that the address names, if it names one. */
async function sittingInAddress(notify: Notify): Promise<Sitting | undefined> {
  if (location.hash === LOCAL_ROUTE) return resumeLocal(notify);
  return location.hash.length > 1
    ? sitRemotely(parseLink(location.href), labelsInAddress(), notify)
    : undefined;
}

/** The end of the address that brings a game back after a reload. */
function routeOf({ settings: { invitation, labels } }: Sitting): string {
  return invitation ? queryOf(labels) + new URL(invitation).hash : LOCAL_ROUTE;
}

export function App(): JSX.Element {
  const [sitting, setSitting] = useState<Sitting | "opening">();
  const [notice, setNotice] = useState("");
  const open = async (start: Opening): Promise<void> => {
    setSitting((current) => current ?? "opening");
    setNotice("");
    try {
      const opened = await start((message) => setNotice(message));
      history.replaceState(null, "", location.pathname + (opened ? routeOf(opened) : ""));
      setSitting(opened);
    } catch (error) {
      setNotice((error as Error).message);
      setSitting(undefined);
    }
  };
  useEffect(() => void open(sittingInAddress), []);

  if (sitting && sitting !== "opening") return <Game sitting={sitting} notice={notice} />;
  // The home page is only hidden meanwhile, so that rules that are refused are still there to be mended.
  return (
    <>
      {sitting && <p role="status">Opening the game…</p>}
      <div hidden={sitting !== undefined}>
        <Home problem={notice} open={open} />
      </div>
    </>
  );
}
