import { LEVELS } from "@flotilla/ai";
import type { Rules } from "@flotilla/engine";
import { MAX_NAME_LENGTH } from "@flotilla/net/client";
import { explainRules, gameLine, RulesForm, type Settings } from "@flotilla/session";
import { listGames, loadSettings, saveSettings, sessionOf } from "@flotilla/storage/browser";
import { kernelProblem } from "@flotilla/wasm";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NotifyButton } from "./friends/alerts.tsx";
import { friendList } from "./friends/friend-list.ts";
import { FriendTile } from "./friends/friend-tile.tsx";
import { Button, Page, Warning } from "./parts/page.tsx";
import { RuleFields } from "./parts/rule-fields.tsx";
import { HAS_SERVER } from "./parts/server.ts";
import { useAttempt } from "./parts/use-attempt.ts";
import { useModel } from "./parts/use-model.ts";
import { startLocal } from "./seats/start.ts";

const FRIENDS_SHOWN = 3;
const UNFINISHED_SHOWN = 2;
const PLACES = [
  ["daily", "Daily board", "The same for everyone, with the expert as par"],
  ["puzzles", "Puzzles", "Your own mistakes, and proved positions"],
  ["games", "My games", "Resume, review, export and import"],
  ["progress", "Progress", "Your aim over time, and your habits"],
  ["advisor", "Advisor", "The best shot in a game on a table"],
  ["lab", "Fleet lab", "Exact odds for fleet battles"],
];

function WithFriends(): JSX.Element {
  useModel(friendList);
  const games = friendList.current;
  return (
    <>
      {games.slice(0, FRIENDS_SHOWN).map((game) => (
        <FriendTile key={game.token} game={game} />
      ))}
      {friendList.isServerDown && games.length === 0 && (
        <a class="tile" href="#/games">
          <b>The server isn't answering</b> It keeps your games with friends until it is back
        </a>
      )}
      {games.length > FRIENDS_SHOWN && <a href="#/games">All {games.length} games with friends</a>}
      {games.length > 0 && <NotifyButton />}
    </>
  );
}

function Unfinished(): JSX.Element {
  const [open] = useState(() =>
    listGames().flatMap(({ name, game }) => {
      const line = game?.state && gameLine(game.state);
      return line && !line.isOver ? { name, ...line } : [];
    }),
  );
  return (
    <>
      {open.slice(0, UNFINISHED_SHOWN).map(({ name, against, result }) => (
        <a key={name} class="tile resume" href={`#/game/${sessionOf(name)}`}>
          <b>Continue</b> Against {against}: {result}
        </a>
      ))}
    </>
  );
}

function rememberingForm({ rules, labels }: Settings): RulesForm {
  const form = new RulesForm(rules, labels);
  form.subscribe(() => form.rules && saveSettings({ rules: form.rules, labels: form.labels }));
  return form;
}

function NewGame(): JSX.Element {
  const [settings, setSettings] = useState(loadSettings);
  const [form] = useState(() => rememberingForm(settings));
  const [isInviting, setInviting] = useState(false);
  const [showsRules, setShowsRules] = useState(false);
  const [problem, attempt] = useAttempt();
  useModel(form);

  const { rules, labels } = form;
  const level = LEVELS.find(({ name }) => name === settings.level) ?? LEVELS[0];
  const choose = (changes: Partial<Settings>): void => {
    saveSettings(changes);
    setSettings({ ...settings, ...changes });
  };
  const invite = async (): Promise<void> => {
    setInviting(true);
    await attempt(async () =>
      (await import("./seats/remote.ts")).openRoom(rules as Rules, labels, settings.name.trim() || undefined),
    );
    setInviting(false);
  };

  return (
    <section class="card">
      <Button
        primary
        disabled={!rules}
        onClick={() => attempt(() => startLocal(rules as Rules, labels, level.name))}
      >
        Play the computer
      </Button>
      <fieldset class="choice" aria-describedby="level-words">
        <legend class="unseen">Level</legend>
        {LEVELS.map(({ name }) => (
          <label key={name}>
            <input
              type="radio"
              name="level"
              checked={name === level.name}
              onChange={() => choose({ level: name })}
            />
            {name}
          </label>
        ))}
      </fieldset>
      <p id="level-words" class="quiet level">
        {level.description} A classic game takes it about {level.meanShots.toFixed(0)} shots.
      </p>
      <div class="actions">
        {HAS_SERVER && (
          <Button disabled={!rules || isInviting} onClick={invite}>
            Invite a friend
          </Button>
        )}
        <Button disabled={!rules} onClick={() => attempt(() => startLocal(rules as Rules, labels))}>
          Two on this device
        </Button>
      </div>
      {HAS_SERVER && (
        <input
          aria-label="Your name, for a friend"
          placeholder="Your name, for a friend"
          value={settings.name}
          maxLength={MAX_NAME_LENGTH}
          onInput={(event) => choose({ name: event.currentTarget.value })}
        />
      )}
      <Warning text={problem} />
      <details open={showsRules} onToggle={({ currentTarget }) => setShowsRules(currentTarget.open)}>
        <summary>
          Change the rules{" "}
          <small class="quiet">{rules ? explainRules(rules) : "These are not possible yet."}</small>
        </summary>
        {showsRules && <RuleFields form={form} />}
      </details>
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <Page title="Find their ships before they find yours.">
      <Warning text={kernelProblem()} />
      <WithFriends />
      <Unfinished />
      <NewGame />
      <nav class="tiles">
        {PLACES.map(([screen, title, words]) => (
          <a key={screen} class="tile" href={`#/${screen}`}>
            <b>{title}</b> {words}
          </a>
        ))}
      </nav>
    </Page>
  );
}
