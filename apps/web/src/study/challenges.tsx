import { TrackingGrid } from "@flotilla/engine";
import { type Challenge, Daily, dateOf, knownShips, namedHits, PuzzleModel } from "@flotilla/session";
import { playedGames, removeText, textAt, watchKeys } from "@flotilla/storage/browser";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { Board } from "../parts/board.tsx";
import { CopyButton } from "../parts/files.tsx";
import { Fleet, Key } from "../parts/fleet.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Button } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { Stage } from "../parts/stage.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { useModel } from "../parts/use-model.ts";

const DAILY_KEY = "flotilla-daily";

function ChallengeStage({
  challenge,
  children,
}: {
  readonly challenge: Challenge;
  readonly children?: ComponentChildren;
}): JSX.Element {
  useModel(challenge);
  const [refusal, attempt] = useAttempt();
  const { title, position, labels, words, latest, best, chances, isDone, result } = challenge;
  const { rules, shots } = position;
  const [first, ...rest] = words;
  return (
    <Stage
      headline={title}
      note={refusal || first}
      board={
        <Board
          rules={rules}
          labels={labels}
          label="Enemy waters"
          marks={new TrackingGrid(rules, shots).marks}
          names={namedHits(position)}
          notes={{ latest, best }}
          chances={chances}
          isLive={!isDone}
          isMain
          onPick={(square) => isDone || attempt(() => challenge.choose(square))}
        />
      }
      aside={
        <div class="notes">
          <p role="status">{rest.join(" ")}</p>
          <Fleet rules={rules} label="Enemy ships" ships={knownShips(position)} />
          <Key best={best && "Best"} heat={chances && "Chances, in percent"} />
        </div>
      }
    >
      {result && <CopyButton text={result} label="Copy my result" />}
      {children}
    </Stage>
  );
}

export function Puzzles(): JSX.Element {
  const [{ turn, mistakes }, setStep] = useState({ turn: 0, mistakes: 0 });
  const next = (mistakesDone: number) => (): void => setStep({ turn: turn + 1, mistakes: mistakesDone });
  return (
    <Loaded waiting="Looking through your games…" load={() => ask((jobs) => jobs.puzzlesFrom(playedGames()))}>
      {(own) => (
        <Loaded
          key={turn}
          waiting="Finding a position…"
          load={async () =>
            new PuzzleModel(own[mistakes] ?? (await ask((jobs) => jobs.freshPuzzle(freshId()))))
          }
        >
          {(puzzling) => (
            <ChallengeStage challenge={puzzling}>
              <Button primary onClick={next(mistakes + 1)}>
                Next
              </Button>
              {mistakes < own.length && <Button onClick={next(own.length)}>Skip to fresh positions</Button>}
            </ChallengeStage>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Today({ daily }: { readonly daily: Daily }): JSX.Element {
  useEffect(() => watchKeys(DAILY_KEY, () => daily.refresh()), [daily]);
  return <ChallengeStage challenge={daily} />;
}

export function DailyBoard(): JSX.Element {
  const date = dateOf(Date.now());
  const startAfresh = (): void => {
    if (!confirm("Erase your daily scores and your streak?")) return;
    removeText(DAILY_KEY);
    location.reload();
  };
  return (
    <Loaded
      load={async () => new Daily(date, await ask((jobs) => jobs.dailyPar(date)), textAt(DAILY_KEY))}
      remedy={<Button onClick={startAfresh}>Start afresh</Button>}
    >
      {(daily) => <Today daily={daily} />}
    </Loaded>
  );
}
