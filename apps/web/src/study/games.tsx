import { makeRecord } from "@flotilla/engine";
import {
  dateOf,
  type GameLine,
  gameLine,
  isBackup,
  isPartOf,
  mayGoOn,
  recordOf,
  roundOf,
} from "@flotilla/session";
import {
  keyOf,
  type Listed,
  listGames,
  nameOf,
  readText,
  removeText,
  saveGame,
} from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { download, OpenButton, readFileWith } from "../parts/files.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { addressOf, freshId } from "../parts/route.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { backupText, restoreBackup } from "./backup.ts";

const GAMES_A_PAGE = 30;

function lineOf({ game }: Listed): GameLine {
  if (game?.state) return gameLine(game.state);
  return game?.remote
    ? {
        against: `${game.remote.opponent} (friend)`,
        rules: "over the network",
        result: "unfinished",
        isOver: false,
      }
    : { against: "A damaged game", rules: "it can't be read", result: "left as it is", isOver: false };
}

function Row({ listed, remove }: { readonly listed: Listed; remove(): void }): JSX.Element {
  const { name, game } = listed;
  const { against, rules, result, isOver } = lineOf(listed);
  const record = game?.state && recordOf(game.state);
  const isResumable = game?.state ? mayGoOn(game.state) && !game.state.seats[1].bot : game?.remote;
  const text = record ? makeRecord({ ...record, playedAt: game.at }) : !game && readText(keyOf(name));
  return (
    <li class="card">
      <p>
        <b>{against}</b>: {result}
      </p>
      <p class="quiet">
        {game && `${new Date(game.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}, `}
        {rules}
      </p>
      <div class="actions">
        {isResumable && (
          <a class="button primary" href={addressOf(listed)}>
            Resume
          </a>
        )}
        {isOver && (
          <a class="button" href={`#/review/${name}`}>
            Review
          </a>
        )}
        {text && <Button onClick={() => download(`battleship-${name}.json`, text)}>Export</Button>}
        <Button onClick={() => confirm("Delete this game for good?") && remove()}>Delete</Button>
      </div>
    </li>
  );
}

/** Takes a saved game or a backup, and says what came of it. */
function importFile(file: File): Promise<string> {
  return readFileWith(file, async (text) => {
    if (isBackup(text))
      return (await restoreBackup(text)) > 0
        ? "The backup is restored."
        : "All of that backup is here already.";
    const state = await ask((jobs) => jobs.importGame(text));
    const played = listGames().flatMap(({ name, game }) => {
      const record = game?.state && recordOf(game.state);
      return record ? { name, record } : [];
    });
    if (played.some(({ record }) => isPartOf(state, record))) throw new Error("It is in the list already.");
    const earlier = played.find(({ record }) => isPartOf(record, state));
    saveGame(
      earlier?.name ?? nameOf(freshId(), roundOf(state)),
      { state, drafts: [] },
      state.playedAt ?? file.lastModified,
    );
    return "The game is imported.";
  });
}

export function Games(): JSX.Element {
  const [games, setGames] = useState(listGames);
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const [problem, attempt] = useAttempt();
  const [news, setNews] = useState("");
  const open = (file: File): unknown => change(async () => setNews(await importFile(file)));
  const change = (action: () => unknown): unknown => attempt(action).then(() => setGames(listGames()));
  return (
    <Page title="My games">
      <p class="quiet">
        They are kept in this browser, which may erase them after a week without a visit. A backup holds
        everything, and restores in any browser. An exported game opens in a terminal too.
      </p>
      <div class="actions">
        <OpenButton label="Import a game or a backup" open={open} />
        <Button onClick={() => download(`flotilla-backup-${dateOf(Date.now())}.json`, backupText())}>
          Back up everything
        </Button>
      </div>
      <p role="status">{!problem && news}</p>
      <Warning text={problem} />
      {games.length === 0 && <p>There are none yet.</p>}
      <ul class="list">
        {games.slice(0, shown).map((listed) => (
          <Row
            key={listed.name}
            listed={listed}
            remove={() => change(() => removeText(keyOf(listed.name)))}
          />
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + GAMES_A_PAGE)}>Show older games</Button>
      )}
    </Page>
  );
}
