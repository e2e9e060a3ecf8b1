import type { Side } from "@flotilla/fleet";
import type { Report } from "@flotilla/report";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Warning } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { Table } from "../parts/table.tsx";
import type { Bench } from "./bench.ts";
import { Helper } from "./helper.ts";
import { type Battle, Watch } from "./watch.tsx";

interface Reply {
  readonly report?: Report;
  readonly battle?: Battle;
  /** The rosters with the first change that balance proposes. */
  readonly balanced?: Bench;
  readonly problem?: string;
}

export function Tables({ report: { sections } }: { readonly report: Report }): JSX.Element {
  return (
    <>
      {sections.map(({ heading, text, table }) => (
        <div key={heading}>
          <h2>{heading}</h2>
          {text && <p class="quiet">{text}</p>}
          {table && <Table table={table} label={heading} />}
        </div>
      ))}
    </>
  );
}

export function Questions({
  bench,
  setBench,
}: {
  readonly bench: Bench;
  setBench(bench: Bench): void;
}): JSX.Element {
  const [helper] = useState(() => new Helper());
  const [reply, setReply] = useState<Reply | "working">();
  const [side, setSide] = useState<Side>("rebel");
  const [budget, setBudget] = useState("");
  const cancel = (): void => {
    helper.cancel();
    setReply(undefined);
  };
  // An answer is about the rosters as they were when it was asked for.
  useEffect(() => cancel, [bench]);
  const asking = (job: Parameters<typeof helper.run<Reply>>[0]) => (): void => {
    setReply("working");
    helper.run(job).then(setReply, (error) => setReply({ problem: error.message }));
  };
  const { report, battle, balanced, problem }: Reply = typeof reply === "object" ? reply : {};

  return (
    <section class="card questions" aria-label="Questions">
      <div class="actions">
        <Button onClick={asking((jobs) => jobs.battle(bench, freshId()))}>Watch a battle</Button>
        <Button onClick={asking((jobs) => jobs.balance(bench))}>Make it fair</Button>
        <Button onClick={asking((jobs) => jobs.rank(bench))}>Rank the ships</Button>
      </div>
      <div class="draw">
        <select
          aria-label="Whose team"
          value={side}
          onChange={(event) => setSide(event.currentTarget.value as Side)}
        >
          <option value="rebel">Rebel</option>
          <option value="imperial">Imperial</option>
        </select>
        <input
          type="number"
          min={0}
          aria-label="Budget"
          placeholder="Budget"
          value={budget}
          onInput={(event) => setBudget(event.currentTarget.value)}
        />
        <Button
          onClick={asking((jobs) => jobs.lineup(bench, side, budget === "" ? undefined : Number(budget)))}
        >
          Best team
        </Button>
      </div>
      <p class="note" role="status">
        {reply === "working" ? "Working it out…" : report?.conclusion}
      </p>
      {reply === "working" && <Button onClick={cancel}>Cancel</Button>}
      <Warning text={problem} />
      {balanced && (
        <Button primary onClick={() => setBench(balanced)}>
          Make the first change
        </Button>
      )}
      {report && <Tables report={report} />}
      {battle && <Watch battle={battle} />}
    </section>
  );
}
