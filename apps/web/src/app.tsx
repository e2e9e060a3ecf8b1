import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Home } from "./home.tsx";
import { Loaded } from "./parts/loaded.tsx";
import { partsOf } from "./parts/route.ts";

type Screen = ComponentType<{ readonly subject: string }>;

/** Each screen's code is fetched only when the screen is opened. */
const SCREENS: Readonly<Record<string, () => Promise<Screen>>> = {
  game: async () => (await import("./game/local-game.tsx")).LocalGame,
  // The review screen is fetched now, since the host's server may have stopped by the time that it is needed.
  room: async () => (await Promise.all([import("./game/remote-game.tsx"), SCREENS.review()]))[0].RemoteGame,
  review: async () => (await import("./study/review.tsx")).Review,
  games: async () => (await import("./study/games.tsx")).Games,
  progress: async () => (await import("./study/progress.tsx")).ProgressPage,
  puzzles: async () => (await import("./study/challenges.tsx")).Puzzles,
  daily: async () => (await import("./study/challenges.tsx")).DailyBoard,
  advisor: async () => (await import("./study/advisor.tsx")).Advisor,
  lab: async () => (await import("./lab/lab.tsx")).Lab,
};

function fetchScreen(name: string): Promise<Screen> {
  return SCREENS[name]().catch(() =>
    Promise.reject(new Error("This part could not be fetched. Check the connection, and try again.")),
  );
}

export function App(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    setHash(location.hash);
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
  }, []);
  const { screen, subject } = partsOf(hash);
  if (!Object.hasOwn(SCREENS, screen)) return <Home />;
  return (
    <Loaded key={screen} load={() => fetchScreen(screen)}>
      {(Shown) => <Shown subject={subject} />}
    </Loaded>
  );
}
