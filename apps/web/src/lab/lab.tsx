import type { BySide, Side } from "@flotilla/fleet";
import { FILE_ORDER, SIDE_NAMES } from "@flotilla/fleet/report";
import { percent } from "@flotilla/report/text";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import type { Grid } from "./bench.ts";
import { type Bench, loadBench, storeBench, watchBench } from "./bench.ts";
import { Helper } from "./helper.ts";
import type { History } from "./history.ts";
import { redone, startHistory, undone, withChange } from "./history.ts";
import { Questions, Tables } from "./questions.tsx";
import { RosterEditor } from "./roster-editor.tsx";
import type { Jobs } from "./worker.ts";

/** The build fills these in from examples/. */
declare const EXAMPLE_ROSTERS: BySide<string>;

/** Each side's files have a thread of their own, so that reading one is never dropped for another job. */
const oddsHelper = new Helper();
const fileHelpers: BySide<Helper> = { imperial: new Helper(), rebel: new Helper() };

function exampleBench(): Promise<Bench> {
  return fileHelpers.imperial.run(async (jobs) => ({
    grids: {
      imperial: await jobs.gridOf(EXAMPLE_ROSTERS.imperial),
      rebel: await jobs.gridOf(EXAMPLE_ROSTERS.rebel),
    },
    ships: { imperial: 10, rebel: 10 },
  }));
}

function Workbench({ first }: { readonly first: Bench }): JSX.Element {
  const [history, setHistory] = useState(startHistory(first));
  const bench = history.present;
  const [{ odds, problem, of }, setOdds] = useState<{
    odds?: ReturnType<Jobs["odds"]>;
    problem?: string;
    of?: Bench;
  }>({});
  const [refusal, attempt] = useAttempt();
  useEffect(() => () => oddsHelper.cancel(), []);
  useEffect(
    () => watchBench(() => setHistory((own) => withChange(own, loadBench() ?? own.present, "another tab"))),
    [],
  );
  useEffect(() => {
    oddsHelper
      .run((jobs) => jobs.odds(bench))
      .then(
        (found) => setOdds({ odds: found, of: bench }),
        (error) => setOdds({ problem: error.message, of: bench }),
      );
  }, [bench]);
  // A file may take a while to read, and must not undo what was edited meanwhile.
  const latest = useRef(history);
  latest.current = history;
  const moveTo = (next: History<Bench>): void => {
    latest.current = next;
    setHistory(next);
    attempt(() => storeBench(next.present));
  };
  const change = (changed: Bench, field?: string): void => moveTo(withChange(latest.current, changed, field));
  const setGrid = (side: Side, grid: Grid, field?: string): void => {
    const { present } = latest.current;
    change({ ...present, grids: { ...present.grids, [side]: grid } }, field);
  };

  return (
    <div class="lab">
      <Page title="Fleet lab">
        <div class={`odds${of === bench ? "" : " stale"}`} role="status">
          {odds && (
            <>
              <p>
                <b>Empire {percent(odds.imperial)}</b>{" "}
                {odds.stalemate > 0 && <span>Stalemate {percent(odds.stalemate)} </span>}
                <b>Rebels {percent(odds.rebel)}</b>
              </p>
              <div class="shares" style={{ "--imperial": odds.imperial, "--rebel": odds.rebel }} />
            </>
          )}
          {!odds && <p class="alarm">{problem}</p>}
        </div>
        <Warning text={refusal && `Your edits are NOT being saved. ${refusal}`} />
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
            <RosterEditor
              key={side}
              name={SIDE_NAMES[side]}
              grid={bench.grids[side]}
              draw={bench.ships[side]}
              helper={fileHelpers[side]}
              setGrid={(grid, field) => setGrid(side, grid, field)}
              setDraw={(draw) =>
                change({ ...bench, ships: { ...bench.ships, [side]: draw } }, `${side} size`)
              }
            />
          ))}
        </div>
        <Questions bench={bench} setBench={change} />
        {odds && (
          <details class="card">
            <summary>The exact odds in full</summary>
            <Tables report={odds.report} />
          </details>
        )}
        <Button onClick={() => exampleBench().then(change)}>Start again from the examples</Button>
      </Page>
    </div>
  );
}

export function Lab(): JSX.Element {
  const startAfresh = (): unknown =>
    exampleBench()
      .then(storeBench)
      .then(() => location.reload());
  return (
    <Loaded
      load={() => loadBench() ?? exampleBench()}
      remedy={<Button onClick={startAfresh}>Start from the examples</Button>}
    >
      {(first) => <Workbench first={first} />}
    </Loaded>
  );
}
