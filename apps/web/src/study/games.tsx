import { makeRecord } from "@flotilla/engine";
import { type GameLine, gameLine, isSamePlay, mayGoOn, recordOf, roundOf } from "@flotilla/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download, OpenButton, readFileWith } from "../parts/files.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { addressOf, keepGame, keyOf, type Listed, listGames, nameOf, playedGames } from "../storage/games.ts";
import { readText, removeText } from "../storage/texts.ts";
import { ask } from "../thinking/think.ts";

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
  const text = record ? makeRecord(record) : !game && readText(keyOf(name));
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

async function importGame(file: File): Promise<void> {
  const state = await readFileWith(file, (text) => ask((jobs) => jobs.importGame(text)));
  if (playedGames().some(({ record }) => isSamePlay(record, state)))
    throw new Error(`${file.name} is in the list already.`);
  keepGame(nameOf(freshId(), roundOf(state)), { state, drafts: [] });
}

export function Games(): JSX.Element {
  const [games, setGames] = useState(listGames);
  const [shown, setShown] = useState(GAMES_A_PAGE);
  const [problem, attempt] = useAttempt();
  const change = (action: () => unknown): unknown => attempt(action).then(() => setGames(listGames()));
  return (
    <Page title="My games">
      <p class="quiet">
        They are kept in this browser. An exported game opens in a terminal, and a terminal's saved game opens
        here.
      </p>
      <div class="actions">
        <OpenButton label="Import a game" open={(file) => change(() => importGame(file))} />
      </div>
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
