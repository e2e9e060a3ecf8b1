import { type BySide, FILE_ORDER } from "@flotilla/fleet";
import { readText, watchKeys, writeText } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { Calculator } from "./calculator.ts";
import { type History, redone, startHistory, undone, withChange } from "./history.ts";
import type { Headline } from "./jobs.ts";
import { Questions } from "./questions.tsx";
import { ReportView } from "./report-view.tsx";
import { RosterEditor } from "./roster-editor.tsx";
import { Settings } from "./settings.tsx";
import { LAB_KEY, type LabState, makeLabState, parseLabState, USUAL_SIZE } from "./state.ts";

/** The build fills these in from examples/. */
declare const EXAMPLE_ROSTERS: BySide<string>;

const oddsCalculator = new Calculator();
/** The slow, precise odds have their own worker, so aborting them never delays the next quick odds. */
const refiner = new Calculator();
/** Files have their own worker, so that aborting the odds never aborts a read. */
const fileCalculator = new Calculator();

function exampleState(): Promise<LabState> {
  return fileCalculator.queue(async (jobs) => ({
    factions: (await Promise.all(FILE_ORDER.map((side) => jobs.open(EXAMPLE_ROSTERS[side])))).flatMap(
      ({ grids }) => grids,
    ),
    sides: { imperial: 0, rebel: 1 },
    ships: { imperial: USUAL_SIZE, rebel: USUAL_SIZE },
  }));
}

function loadState(): LabState | undefined {
  const text = readText(LAB_KEY);
  return text === undefined ? undefined : parseLabState(text);
}

const saveState = (state: LabState): void => writeText(LAB_KEY, makeLabState(state));

/** The odds for the current rosters. Until they are ready, the previous odds are returned with `isStale`. */
function useOdds({ question, budget, ...state }: LabState): {
  odds?: Headline;
  problem?: string;
  isStale: boolean;
} {
  const key = JSON.stringify(state);
  const [found, setFound] = useState<{ odds?: Headline; problem?: string; key?: string }>({});
  useEffect(() => {
    const update = async (): Promise<void> => {
      const odds = await oddsCalculator.replace((jobs) => jobs.odds(state, true));
      setFound({ odds, key });
      if (odds.isSampled) setFound({ odds: await refiner.replace((jobs) => jobs.odds(state, false)), key });
    };
    update().catch((error) => setFound({ problem: error.message, key }));
    return () => refiner.cancel();
  }, [key]);
  useEffect(() => () => oddsCalculator.cancel(), []);
  return { ...found, isStale: found.key !== key };
}

function OddsBar({ odds, problem, isStale }: ReturnType<typeof useOdds>): JSX.Element {
  const [first, last] = [odds?.shares[0], odds?.shares.at(-1)];
  return (
    <div class={`odds${isStale ? " stale" : ""}`} role="status" aria-busy={isStale}>
      {odds && (
        <>
          <p>
            <b>{first?.words}</b> <b>{last?.words}</b>
          </p>
          <div class="shares" style={{ "--imperial": first?.chance, "--rebel": last?.chance }} />
          <small class="quiet">
            {odds.shares
              .slice(1, -1)
              .map(({ words }) => words)
              .join(", ")}
          </small>
        </>
      )}
      {!odds && <p class="alarm">{problem}</p>}
    </div>
  );
}

function Editor({ first }: { readonly first: LabState }): JSX.Element {
  const [history, setHistory] = useState(startHistory(first));
  const state = history.present;
  const found = useOdds(state);
  const [refusal, attempt] = useAttempt();
  useEffect(
    () =>
      watchKeys(LAB_KEY, () =>
        setHistory((own) => withChange(own, loadState() ?? own.present, "another tab")),
      ),
    [],
  );

  // Updates apply to the latest history, so that a slow file read doesn't undo the edits made meanwhile.
  const latest = useRef(history);
  latest.current = history;
  const moveTo = (next: History<LabState>): void => {
    latest.current = next;
    setHistory(next);
    attempt(() => saveState(next.present));
  };
  const update = (changed: (present: LabState) => LabState, field?: string): void => {
    const present = changed(latest.current.present);
    // Asking a question edits nothing, so it adds no undo step.
    moveTo(
      field === "question" ? { ...latest.current, present } : withChange(latest.current, present, field),
    );
  };
  const change = (changes: Partial<LabState>, field?: string): void =>
    update((present) => ({ ...present, ...changes }), field);

  return (
    <div class="lab">
      <Page title="Fleet lab">
        <OddsBar {...found} />
        <Warning text={refusal && `Your edits are NOT being saved. ${refusal}`} />
        <Settings state={state} ruleInUse={found.odds?.rule} change={change} />
        <div class="actions">
          <Button disabled={history.past.length === 0} onClick={() => moveTo(undone(history))}>
            Undo
          </Button>
          <Button disabled={history.future.length === 0} onClick={() => moveTo(redone(history))}>
            Redo
          </Button>
        </div>
        <div class="rosters">
          {FILE_ORDER.map((side) => (
            <RosterEditor key={side} side={side} state={state} calculator={fileCalculator} update={update} />
          ))}
        </div>
        <Questions state={state} change={change} />
        {found.odds && (
          <details class={found.isStale ? "card stale" : "card"}>
            <summary>The {found.odds.isSampled ? "sampled" : "exact"} odds in full</summary>
            <ReportView report={found.odds.report} />
          </details>
        )}
        <Button onClick={() => exampleState().then((examples) => update(() => examples))}>
          Start again from the examples
        </Button>
      </Page>
    </div>
  );
}

export function Lab(): JSX.Element {
  const startAfresh = (): unknown =>
    exampleState()
      .then(saveState)
      .then(() => location.reload());
  return (
    <Loaded
      load={() => loadState() ?? exampleState()}
      remedy={<Button onClick={startAfresh}>Start from the examples</Button>}
    >
      {(first) => <Editor first={first} />}
    </Loaded>
  );
}
