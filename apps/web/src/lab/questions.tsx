import { SIDES, type Side } from "@flotilla/fleet";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, Warning } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { BattleViewer } from "./battle-viewer.tsx";
import { Calculator } from "./calculator.ts";
import type { Answer } from "./jobs.ts";
import { ReportView } from "./report-view.tsx";
import { type LabState, type Question, sideName } from "./state.ts";

/** The debounce delay, so that a slow calculation isn't restarted on every keystroke. */
const TYPING_PAUSE_MS = 400;

interface Props {
  readonly state: LabState;
  change(changes: Partial<LabState>, field?: string): void;
}

interface Reply extends Answer {
  readonly problem?: string;
  /** The `LabState` that this reply answers, as JSON. */
  readonly key?: string;
  readonly kind?: Question["kind"];
}

/** The questions and their answer. An edit marks the answer as out of date, and asks the question again. */
export function Questions({ state, change }: Props): JSX.Element {
  const { question, budget } = state;
  const [calculator] = useState(() => new Calculator());
  const [reply, setReply] = useState<Reply>({});
  const [side, setSide] = useState<Side>(question?.kind === "lineup" ? question.side : "rebel");
  const key = useMemo(() => JSON.stringify(state), [state]);
  const isSameKind = reply.kind === question?.kind;
  useEffect(() => {
    if (!question) return undefined;
    const asked = { key, kind: question.kind };
    const start = (): unknown =>
      calculator
        .replace((jobs) => jobs.answer(state, question))
        .then(
          (answer) => setReply({ ...answer, ...asked }),
          (error) => setReply({ problem: error.message, ...asked }),
        );
    const timer = setTimeout(start, isSameKind ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [key]);
  useEffect(() => () => calculator.cancel(), []);

  const ask = (next: Question | undefined): void => change({ question: next }, "question");
  const cancel = (): void => {
    calculator.cancel();
    ask(undefined);
  };
  const isWorking = question !== undefined && reply.key !== key;
  const { report, battle, balanced, problem }: Reply = isSameKind ? reply : {};
  const hasOldAnswer = isWorking && (report ?? battle) !== undefined;
  return (
    <section class="card questions" aria-label="Questions">
      <div class="actions">
        <Button onClick={() => ask({ kind: "battle", seed: freshId() })}>Watch a battle</Button>
        <Button onClick={() => ask({ kind: "balance" })}>Make it fair</Button>
        <Button onClick={() => ask({ kind: "rank" })}>Rank the ships</Button>
      </div>
      <div class="draw">
        <label class="field">
          Budget
          <input
            type="number"
            min={0}
            step="any"
            placeholder="Points"
            value={budget ?? ""}
            onInput={({ currentTarget: { value } }) =>
              change({ budget: value === "" ? undefined : Number(value) }, "budget")
            }
          />
        </label>
        <select
          aria-label="Whose team"
          value={side}
          onChange={(event) => setSide(event.currentTarget.value as Side)}
        >
          {SIDES.map((each) => (
            <option key={each} value={each}>
              {sideName(state, each)}
            </option>
          ))}
        </select>
        <Button onClick={() => ask({ kind: "lineup", side })}>Best team</Button>
      </div>
      <div class="actions">
        <Button onClick={() => ask({ kind: "matrix", by: "ship" })}>Matrix of ships</Button>
        <Button onClick={() => ask({ kind: "matrix", by: "faction" })}>Matrix of factions</Button>
      </div>
      <p class="note" role="status">
        {isWorking
          ? `${hasOldAnswer ? "The answer below is out of date. " : ""}Working it out…`
          : report?.conclusion}
      </p>
      {isWorking && <Button onClick={cancel}>Cancel</Button>}
      <Warning text={isWorking ? undefined : problem} />
      {balanced && !isWorking && (
        <Button primary onClick={() => change({ factions: balanced })}>
          Make the first change
        </Button>
      )}
      <div class={isWorking ? "answer stale" : "answer"} aria-busy={isWorking}>
        {report && <ReportView report={report} />}
        {battle && <BattleViewer key={reply.key} battle={battle} />}
      </div>
    </section>
  );
}
