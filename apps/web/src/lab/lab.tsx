import type { BySide } from "@flotilla/fleet";
import { FILE_ORDER, SIDE_NAMES } from "@flotilla/report/fleet";
import { percent } from "@flotilla/text";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { type Bench, loadBench, storeBench, watchBench } from "./bench.ts";
import { Helper } from "./helper.ts";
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
  const [bench, setBench] = useState(first);
  const [{ odds, problem, of }, setOdds] = useState<{
    odds?: ReturnType<Jobs["odds"]>;
    problem?: string;
    of?: Bench;
  }>({});
  const [refusal, attempt] = useAttempt();
  useEffect(() => () => oddsHelper.cancel(), []);
  useEffect(() => watchBench(() => setBench((own) => loadBench() ?? own)), []);
  useEffect(() => {
    oddsHelper
      .run((jobs) => jobs.odds(bench))
      .then(
        (found) => setOdds({ odds: found, of: bench }),
        (error) => setOdds({ problem: error.message, of: bench }),
      );
  }, [bench]);
  // A file may take a while to read, and must not undo what was edited meanwhile.
  const latest = useRef(bench);
  latest.current = bench;
  const change = (changed: Bench): void => {
    latest.current = changed;
    setBench(changed);
    attempt(() => storeBench(changed));
  };

  return (
    <div class="lab">
      <Page title="Fleet lab">
        <div class={`odds${of === bench ? "" : " stale"}`} role="status">
          {odds && (
            <>
              <p>
                <b>Empire {percent(odds.imperial)}</b> <b>Rebels {percent(odds.rebel)}</b>
              </p>
              <div class="shares" style={{ "--imperial": odds.imperial, "--rebel": odds.rebel }} />
            </>
          )}
          {!odds && <p class="alarm">{problem}</p>}
        </div>
        <Warning text={refusal && `Your edits are NOT being saved. ${refusal}`} />
        <div class="rosters">
          {FILE_ORDER.map((side) => (
            <RosterEditor
              key={side}
              name={SIDE_NAMES[side]}
              grid={bench.grids[side]}
              draw={bench.ships[side]}
              helper={fileHelpers[side]}
              setGrid={(grid) =>
                change({ ...latest.current, grids: { ...latest.current.grids, [side]: grid } })
              }
              setDraw={(draw) => change({ ...bench, ships: { ...bench.ships, [side]: draw } })}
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
        <Button
          onClick={() => confirm("Replace both rosters with the examples?") && exampleBench().then(change)}
        >
          Start again from the examples
        </Button>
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
