import { LEVELS } from "@flotilla/ai";
import { CLASSIC, type Rules } from "@flotilla/engine";
import { MAX_NAME_LENGTH } from "@flotilla/net/client";
import { gameLine, RulesForm, rulesName } from "@flotilla/session";
import { listGames } from "@flotilla/storage/browser";
import { kernelProblem } from "@flotilla/wasm";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Page, Warning } from "./parts/page.tsx";
import { addressOf } from "./parts/route.ts";
import { RuleFields } from "./parts/rule-fields.tsx";
import { useAttempt } from "./parts/use-attempt.ts";
import { useModel } from "./parts/use-model.ts";
import { HAS_SERVER } from "./seats/server.ts";
import { startLocal } from "./seats/start.ts";

const GAMES_OFFERED = 2;
const PLACES = [
  ["daily", "Daily board", "The same for everyone, with the expert as par"],
  ["puzzles", "Puzzles", "Your own mistakes, and proved positions"],
  ["games", "My games", "Resume, review, export and import"],
  ["progress", "Progress", "Your aim over time, and your habits"],
  ["advisor", "Advisor", "The best shot in a game on a table"],
  ["lab", "Fleet lab", "Exact odds for Star Wars fleet battles"],
];

/** These outlast the page, so that the next game starts from the last one's choices. */
const form = new RulesForm(CLASSIC);
const chosen = { level: "normal", name: "" };

function Unfinished(): JSX.Element {
  const [open] = useState(() =>
    listGames().flatMap((listed) => {
      const { state, remote } = listed.game ?? {};
      const line = state && gameLine(state);
      const words = line
        ? !line.isOver && `Against ${line.against}: ${line.result}`
        : remote && `Against ${remote.opponent}, over the network`;
      return words ? { address: addressOf(listed), words } : [];
    }),
  );
  return (
    <>
      {open.slice(0, GAMES_OFFERED).map(({ address, words }) => (
        <a key={address + words} class="tile resume" href={address}>
          <b>Continue</b> {words}
        </a>
      ))}
    </>
  );
}

export function Home(): JSX.Element {
  const [level, setLevel] = useState(chosen.level);
  const [name, setName] = useState(chosen.name);
  const [isInviting, setInviting] = useState(false);
  const [showsRules, setShowsRules] = useState(!form.rules);
  const [problem, attempt] = useAttempt();
  useModel(form);
  Object.assign(chosen, { level, name });
  const { rules, labels } = form;
  const invite = async (): Promise<void> => {
    setInviting(true);
    await attempt(async () =>
      (await import("./seats/remote.ts")).openRoom(rules as Rules, labels, name.trim() || undefined),
    );
    setInviting(false);
  };

  return (
    <Page title="Find their ships before they find yours.">
      <Warning text={kernelProblem()} />
      <Unfinished />
      <section class="card">
        <fieldset class="choice">
          <legend>Level, and its usual shots to win</legend>
          {LEVELS.map((each) => (
            <label key={each.name}>
              <input
                type="radio"
                name="level"
                checked={each.name === level}
                onChange={() => setLevel(each.name)}
              />
              <span>{each.name}</span> <small>{each.meanShots.toFixed(0)}</small>
            </label>
          ))}
        </fieldset>
        <Button
          primary
          disabled={!rules}
          onClick={() => attempt(() => startLocal(rules as Rules, labels, level))}
        >
          Play the computer
        </Button>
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
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        )}
        <Warning text={problem} />
        <details open={showsRules} onToggle={({ currentTarget }) => setShowsRules(currentTarget.open)}>
          <summary>Change the rules: {rules ? rulesName(rules) : "not possible yet"}</summary>
          {showsRules && <RuleFields form={form} />}
        </details>
      </section>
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
