import { habitWords, levelTable, type Progress, progressWords } from "@flotilla/session";
import { eraseMemory, loadMemory, loadSettings, playedGames } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { Board } from "../parts/board.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page } from "../parts/page.tsx";
import { Table } from "../parts/table.tsx";

/** The chart has room for at least this many bars, so that a few games don't make very wide ones. */
const LEAST_BARS = 12;

function AimChart({ games }: Pick<Progress, "games">): JSX.Element {
  const percents = games.map(({ aim }) => Math.round(100 * aim));
  return (
    <figure>
      <div class="graph tall">
        <svg
          viewBox={`0 0 ${Math.max(LEAST_BARS, games.length)} 100`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`Aim by game, in percent: ${percents.join(", ")}`}
        >
          {percents.map((percent, index) => (
            <rect key={index} class="own" x={index + 0.1} width={0.8} y={99 - percent} height={percent + 1} />
          ))}
        </svg>
      </div>
      <figcaption class="quiet">Your aim in each game, oldest first, from 0% to 100%</figcaption>
    </figure>
  );
}

function UnderRules({ progress }: { readonly progress: Progress }): JSX.Element {
  const { name, rules, games, habits } = progress;
  return (
    <section class="card">
      <h2>{name}</h2>
      {progressWords(progress).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {games.length > 0 && <AimChart games={games} />}
      {progress.levels.some((level) => level.games > 0) && (
        <Table table={levelTable(progress)} label={`Your record, ${name}`} />
      )}
      {habits.games > 0 && (
        <figure>
          <div class="frame square-frame">
            <Board
              rules={rules}
              labels={loadSettings().labels}
              label={`Your habits, ${name}`}
              marks={habits.shares.map(() => "unknown")}
              chances={habits.shares}
            />
          </div>
          <figcaption class="quiet">{habitWords(progress)}</figcaption>
        </figure>
      )}
    </section>
  );
}

export function ProgressPage(): JSX.Element {
  const [erasures, setErasures] = useState(0);
  const forget = (): void => {
    if (!confirm("Erase what the expert has learned of your habits?")) return;
    eraseMemory();
    setErasures(erasures + 1);
  };
  const forgetButton = <Button onClick={forget}>Make the expert forget</Button>;
  return (
    <Loaded
      key={erasures}
      waiting="Grading your games…"
      load={() => ask((jobs) => jobs.progressOf(playedGames(), loadMemory()))}
      remedy={forgetButton}
    >
      {(all) => (
        <Page title="Progress">
          {all.length === 0 && <p>Finish a game, and your aim and your record will show here.</p>}
          {all.map((progress) => (
            <UnderRules key={progress.name} progress={progress} />
          ))}
          <p class="quiet" role="status">
            {erasures > 0
              ? "The expert has forgotten your habits."
              : "The expert level learns where you hide and where you fire."}
          </p>
          <div class="actions">
            <a class="button primary" href="#/puzzles">
              Try my mistakes again
            </a>
            {forgetButton}
          </div>
        </Page>
      )}
    </Loaded>
  );
}
