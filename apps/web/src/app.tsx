import { parseLink } from "@flotilla/net/client";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Game } from "./game/game.tsx";
import { Home } from "./home.tsx";
import { LOCAL_ROUTE, resumeLocal } from "./seats/local.ts";
import { sitRemotely } from "./seats/remote.ts";
import type { Sitting } from "./seats/sitting.ts";

/** The game that the address names, if it names one. */
async function sittingInAddress(): Promise<Sitting | undefined> {
  if (location.hash === LOCAL_ROUTE) return resumeLocal();
  return location.hash.length > 1 ? sitRemotely(parseLink(location.href)) : undefined;
}

export function App(): JSX.Element {
  const [sitting, setSitting] = useState<Sitting | "opening">();
  const [problem, setProblem] = useState("");
  const open = async (start: () => Promise<Sitting | undefined> | Sitting | undefined): Promise<void> => {
    setSitting("opening");
    setProblem("");
    try {
      const opened = await start();
      history.replaceState(null, "", opened?.route ?? location.pathname);
      setSitting(opened);
    } catch (error) {
      setProblem((error as Error).message);
      setSitting(undefined);
    }
  };
  useEffect(() => void open(sittingInAddress), []);

  if (sitting === "opening") return <p role="status">Opening the game…</p>;
  return sitting ? <Game sitting={sitting} /> : <Home problem={problem} open={open} />;
}
