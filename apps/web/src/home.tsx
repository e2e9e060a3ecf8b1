import { LEVELS } from "@flotilla/ai";
import { CLASSIC, describeRules, type Rules } from "@flotilla/engine";
import { MAX_NAME_LENGTH, parseLink } from "@flotilla/net/client";
import { checkFleetFits, type Field, type Notify, RulesForm, type Sitting } from "@flotilla/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasLocalGame, resumeLocal, startLocal } from "./seats/local.ts";
import { sitRemotely } from "./seats/remote.ts";
import { useModel } from "./use-model.ts";

export type Opening = (notify: Notify) => Sitting | undefined | Promise<Sitting | undefined>;

interface Props {
  readonly problem: string;
  open(start: Opening): void;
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

function RuleField({ form, field }: { readonly form: RulesForm; readonly field: Field }): JSX.Element {
  const { name, value, choices, meaning } = field;
  const id = `rule-${name}`;
  const set = (event: Event): void => form.set(name, (event.currentTarget as HTMLInputElement).value);
  return (
    <div class="field">
      <label for={id}>{name}</label>
      {choices ? (
        <select id={id} value={value} onChange={set}>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          value={value}
          onInput={set}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
        />
      )}
      <small class="quiet">{meaning}</small>
    </div>
  );
}

export function Home({ problem, open }: Props): JSX.Element {
  const [form] = useState(() => new RulesForm(CLASSIC));
  const [level, setLevel] = useState("normal");
  const [name, setName] = useState("");
  useModel(form);
  const {
    rules,
    labels,
    fields: [preset, ...details],
  } = form;
  const levels = LEVELS.map((each) => ({ name: each.name, detail: `${each.meanShots.toFixed(1)} shots` }));
  const play: Opening = (notify) => startLocal(rules as Rules, labels, level, notify);
  const invite: Opening = (notify) => {
    checkFleetFits(rules as Rules, notify);
    return sitRemotely(
      { ...parseLink(location.href.split("#")[0]), rules, name: name.trim() || undefined },
      labels,
      notify,
    );
  };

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
          options={preset.choices?.map((each) => ({ name: each })) ?? []}
          chosen={preset.value}
          choose={(value) => form.set(preset.name, value)}
        />
        <p class="quiet">
          {preset.meaning} {rules && `${describeRules(rules)}.`}
        </p>
        <details>
          <summary>Change the rules</summary>
          <div class="rule-fields">
            {details.map((field) => (
              <RuleField key={field.name} form={form} field={field} />
            ))}
          </div>
        </details>
        {form.problem && (
          <p class="warning" role="alert">
            {form.problem}
          </p>
        )}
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
          <button type="button" class="primary" disabled={!rules} onClick={() => open(play)}>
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
          <button type="button" class="primary" disabled={!rules} onClick={() => open(invite)}>
            Invite a friend
          </button>
        </div>
      </section>
    </div>
  );
}
