import { LEVELS } from "@flotilla/ai";
import { describeRules, PRESETS, type Preset } from "@flotilla/engine";
import { MAX_NAME_LENGTH, parseLink } from "@flotilla/net/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasLocalGame, resumeLocal, startLocal } from "./seats/local.ts";
import { sitRemotely } from "./seats/remote.ts";
import type { Sitting } from "./seats/sitting.ts";

interface Props {
  readonly problem: string;
  open(start: () => Sitting | Promise<Sitting> | undefined): void;
}

interface ChoiceProps {
  readonly legend: string;
  readonly options: readonly { readonly name: string; readonly detail?: string }[];
  readonly chosen: string;
  choose(name: string): void;
}

function Choice({ legend, options, chosen, choose }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(({ name, detail }) => (
        <label key={name}>
          <input type="radio" name={legend} checked={name === chosen} onChange={() => choose(name)} />
          <span>{name}</span>
          {detail && <small>{detail}</small>}
        </label>
      ))}
    </fieldset>
  );
}

export function Home({ problem, open }: Props): JSX.Element {
  const [preset, setPreset] = useState("classic");
  const [level, setLevel] = useState("normal");
  const [name, setName] = useState("");
  const rules = PRESETS[preset as Preset];
  const levels = LEVELS.map((each) => ({ name: each.name, detail: `${each.meanShots.toFixed(1)} shots` }));
  const invite = (): Promise<Sitting> =>
    sitRemotely({ ...parseLink(location.href.split("#")[0]), rules, name: name.trim() || undefined });

  return (
    <div class="home">
      <h1>Find their fleet before they find yours.</h1>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      <section class="card wide">
        <Choice
          legend="Rules"
          options={Object.keys(PRESETS).map((each) => ({ name: each }))}
          chosen={preset}
          choose={setPreset}
        />
        <p class="quiet">{describeRules(rules)}.</p>
      </section>
      <section class="card">
        <h2>The computer</h2>
        <Choice
          legend="Level, with its average to sink the classic fleet"
          options={levels}
          chosen={level}
          choose={setLevel}
        />
        <div class="actions">
          <button type="button" class="primary" onClick={() => open(() => startLocal(rules, level))}>
            Play the computer
          </button>
          {hasLocalGame() && (
            <button type="button" onClick={() => open(resumeLocal)}>
              Continue
            </button>
          )}
        </div>
      </section>
      <section class="card">
        <h2>A friend</h2>
        <label class="field">
          Your name, if you like
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="quiet">You get a link to send. It opens in a browser or a terminal.</p>
        <div class="actions">
          <button type="button" class="primary" onClick={() => open(invite)}>
            Invite a friend
          </button>
        </div>
      </section>
    </div>
  );
}
