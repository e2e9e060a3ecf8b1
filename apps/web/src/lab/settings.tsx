import { RULE_NAMES, RULES, type RuleName } from "@flotilla/fleet";
import type { JSX } from "preact";
import type { LabState } from "./state.ts";

const DICE = ["d6+", "d6-", "d10+", "d10-", "d12+", "d20+"];

interface Props {
  readonly state: LabState;
  /** The rule that is in force, once it is known. */
  readonly ruleInUse?: RuleName;
  change(changes: Partial<LabState>, field?: string): void;
}

export function Settings({ state: { rule, rounds, toHit }, ruleInUse, change }: Props): JSX.Element {
  const inForce = rule ?? ruleInUse;
  return (
    <div class="draw settings">
      <label class="field">
        {ruleInUse && !rule ? `Rule: ${ruleInUse}` : "Rule"}
        <select
          value={rule ?? ""}
          onChange={(event) => change({ rule: (event.currentTarget.value || undefined) as RuleName })}
        >
          <option value="">Auto</option>
          {RULE_NAMES.map((name) => (
            <option key={name} value={name}>
              {name[0].toUpperCase() + name.slice(1)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Rounds
        <input
          type="number"
          min={1}
          placeholder="No limit"
          disabled={inForce && !RULES[inForce].hasRounds}
          value={rounds ?? ""}
          onInput={({ currentTarget: { value } }) =>
            change({ rounds: value === "" ? undefined : Number(value) }, "rounds")
          }
        />
      </label>
      <label class="field">
        To hit
        <select
          disabled={rule && !RULES[rule].stats.includes("accuracy")}
          value={toHit ?? ""}
          onChange={(event) => change({ toHit: event.currentTarget.value || undefined })}
        >
          <option value="">Auto</option>
          {DICE.map((die) => (
            <option key={die} value={die}>
              {die.slice(0, -1)}, that face or {die.endsWith("+") ? "more" : "less"}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
