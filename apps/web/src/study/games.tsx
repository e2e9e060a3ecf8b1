import { makeRecord } from "@flotilla/engine";
import type { FriendGame } from "@flotilla/net/client";
import {
  canResume,
  dateOf,
  type GameLine,
  gameLine,
  isBackup,
  isPartOf,
  recordOf,
  roundOf,
} from "@flotilla/session";
import {
  keyOf,
  type Listed,
  listGames,
  nameOf,
  playedGames,
  readText,
  removeText,
  saveGame,
  sessionOf,
} from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { friendList, isUnfinishedOnline } from "../friends/friend-list.ts";
import { FriendTile } from "../friends/friend-tile.tsx";
import { download, OpenButton, readFileWith } from "../parts/files.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { useModel } from "../parts/use-model.ts";
import { backupText, restoreBackup } from "./backup.ts";

const GAMES_PER_PAGE = 30;

function lineOf({ game }: Listed): GameLine {
  if (game?.state) return gameLine(game.state);
  if (!game?.remote)
    return { against: "A damaged game", rules: "it can't be read", result: "left as it is", isOver: false };
  const result = friendList.isGone(game.remote.room)
    ? "expired, since nobody came"
    : "kept on the server, which isn't answering yet";
  return { against: `${game.remote.opponent} (friend)`, rules: "over the network", result, isOver: false };
}

function FriendRow({ game, quit }: { readonly game: FriendGame; quit(): void }): JSX.Element {
  const question =
    game.isOver || !game.opponent
      ? "Delete this game for good?"
      : `Give this game up and delete it? ${game.opponent} will be told.`;
  return (
    <li class="friend">
      <FriendTile game={game} />
      <Button onClick={() => confirm(question) && quit()}>Delete</Button>
    </li>
  );
}

function Row({ listed, remove }: { readonly listed: Listed; remove(): void }): JSX.Element {
  const { name, game } = listed;
  const { against, rules, result, isOver } = lineOf(listed);
  const record = game?.state && recordOf(game.state);
  const isResumable = game?.state && canResume(game.state) && !game.state.seats[1].bot;
  const room = isUnfinishedOnline(listed) && game?.remote?.room;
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
          <a class="button primary" href={`#/game/${sessionOf(name)}`}>
            Resume
          </a>
        )}
        {room && !friendList.isGone(room) && (
          <a class="button primary" href={`#${room}`}>
            Open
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

/** Imports a saved game or a backup, and returns a message for the user. */
function importFile(file: File): Promise<string> {
  return readFileWith(file, async (text) => {
    if (isBackup(text))
      return (await restoreBackup(text)) > 0
        ? "The backup is restored."
        : "All of that backup is here already.";
    const state = await ask((jobs) => jobs.importGame(text));
    const played = playedGames();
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
  useModel(friendList);
  const [stored, setGames] = useState(listGames);
  const withFriends = friendList.current;
  const games = stored.filter(
    (listed) =>
      !isUnfinishedOnline(listed) || !withFriends.some(({ room }) => room === listed.game?.remote?.room),
  );
  const [shown, setShown] = useState(GAMES_PER_PAGE);
  const [problem, attempt] = useAttempt();
  const [news, setNews] = useState("");
  const open = (file: File): unknown => change(async () => setNews(await importFile(file)));
  const change = (action: () => unknown): unknown => attempt(action).then(() => setGames(listGames()));
  return (
    <Page title="My games">
      <p role="status">{!problem && news}</p>
      <Warning text={problem} />
      {games.length + withFriends.length === 0 && <p>There are none yet.</p>}
      <ul class="list">
        {withFriends.map((game) => (
          <FriendRow key={game.token} game={game} quit={() => change(() => friendList.quit(game))} />
        ))}
      </ul>
      <div class="actions">
        <OpenButton label="Import a game or a backup" open={open} />
        <Button onClick={() => download(`flotilla-backup-${dateOf(Date.now())}.json`, backupText())}>
          Back up everything
        </Button>
      </div>
      <p class="quiet">
        Games are kept in this browser, which may erase them after a week without a visit. A backup holds
        everything, and restores in any browser. An exported game opens in a terminal too.
      </p>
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
        <Button onClick={() => setShown(shown + GAMES_PER_PAGE)}>Show older games</Button>
      )}
    </Page>
  );
}
