import type { runPlay } from "../game/play.ts";
import type { MenuAction } from "../screen/start.ts";
import type { runGames } from "../study/games.ts";

export const DEFAULT_PORT = 7447;

type PlayOptions = Parameters<typeof runPlay>[0];

/** Lists the games, and opens the one that the user picks. */
export async function browseGames(
  options: Parameters<typeof runGames>[0] & Pick<PlayOptions, "moveTime">,
): Promise<void> {
  const chosen = await (await import("../study/games.ts")).runGames(options);
  if (chosen?.isOver) await (await import("../study/review.ts")).runReview(chosen.file, {});
  else if (chosen)
    await (await import("../game/play.ts")).runPlay({ moveTime: options.moveTime, resume: chosen.file });
}

/** Runs any choice from the title menu other than a local game. */
export async function runMenuAction(
  { name, rules, labels, link }: MenuAction,
  { moveTime }: PlayOptions,
): Promise<void> {
  if (name === "games") return browseGames({ moveTime });
  if (name === "stats") return (await import("../study/stats.ts")).runStats({});
  if (name === "puzzle") return (await import("../study/challenges.ts")).runPuzzles({});
  if (name === "daily") return (await import("../study/challenges.ts")).runDaily({});
  if (name === "join") return (await import("../net/join.ts")).runJoin(link, labels, rules);
  return (await import("../net/host.ts")).runHost(
    { ...labels, port: DEFAULT_PORT, listen: "0.0.0.0" },
    rules,
  );
}
