import { cellOf, TrackingGrid } from "@flotilla/engine";
import {
  type Challenge,
  Daily,
  dailyDate,
  dateOf,
  knownShips,
  namedHits,
  type Puzzle,
  PuzzleLog,
  PuzzleModel,
  shownWrecks,
} from "@flotilla/session";
import { loadSettings, playedGames, removeText, textAt, watchKeys } from "@flotilla/storage/browser";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { Board } from "../parts/board.tsx";
import { EndBanner, MuteButton, useShotSounds } from "../parts/effects.tsx";
import { CopyButton, ShareButton } from "../parts/files.tsx";
import { Fleet, Key } from "../parts/fleet.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Button } from "../parts/page.tsx";
import { freshId } from "../parts/route.ts";
import { Stage } from "../parts/stage.tsx";
import { useAim } from "../parts/use-aim.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { useModel } from "../parts/use-model.ts";

const DAILY_KEY = "flotilla-daily";
const PUZZLES_KEY = "flotilla-puzzles";

function ChallengeStage({
  challenge,
  children,
}: {
  readonly challenge: Challenge;
  readonly children?: ComponentChildren;
}): JSX.Element {
  useModel(challenge);
  const [refusal, attempt] = useAttempt();
  const { title, position, labels, words, latest, picked, best, chances, isDone, result } = challenge;
  const { rules, shots } = position;
  const { marks } = new TrackingGrid(rules, shots);
  const aim = useAim(shots.length, labels, (square) => attempt(() => challenge.choose(square)));
  useShotSounds(shots);
  return (
    <Stage
      grid={rules}
      headline={title}
      corner={<MuteButton />}
      note={refusal || aim.prompt}
      news={words}
      board={
        <Board
          rules={rules}
          labels={labels}
          label="Enemy waters"
          marks={marks}
          names={namedHits(position)}
          ships={shownWrecks(position)}
          notes={{ latest, aimed: aim.aimed, picked, best }}
          chances={chances}
          isLive={!isDone}
          isMain
          onPick={(square, mayBeSlip) =>
            isDone || aim.onPick(square, mayBeSlip && marks[cellOf(rules, square)] === "unknown")
          }
        />
      }
      overlay={result && <EndBanner won words={`${shots.length} shots`} />}
      aside={
        <>
          <Fleet rules={rules} label="Enemy ships" ships={knownShips(position)} />
          <Key best={best && "Best"} heat={chances && "Chances, in percent"} />
        </>
      }
    >
      {result && <CopyButton text={result} label="Copy my result" />}
      {result && <ShareButton text={result} />}
      {children}
    </Stage>
  );
}

function StartAfresh({
  storedAt,
  question,
}: {
  readonly storedAt: string;
  readonly question: string;
}): JSX.Element {
  const erase = (): void => {
    removeText(storedAt);
    location.reload();
  };
  return <Button onClick={() => confirm(question) && erase()}>Start afresh</Button>;
}

const puzzleLog = new PuzzleLog(textAt(PUZZLES_KEY));

async function newMistakes(): Promise<Puzzle[]> {
  return puzzleLog.unanswered(await ask((jobs) => jobs.puzzlesFrom(playedGames())));
}

const provedPuzzle = (): Promise<Puzzle> => ask((jobs) => jobs.freshPuzzle(freshId(), loadSettings().labels));

export function Puzzles(): JSX.Element {
  const [{ turn, mistakes }, setStep] = useState({ turn: 0, mistakes: 0 });
  const next = (mistakesDone: number) => (): void => setStep({ turn: turn + 1, mistakes: mistakesDone });
  return (
    <Loaded
      waiting="Looking through your games…"
      load={newMistakes}
      remedy={<StartAfresh storedAt={PUZZLES_KEY} question="Forget which puzzles you have solved?" />}
    >
      {(own) => (
        <Loaded
          key={turn}
          waiting="Finding a position…"
          load={async () => new PuzzleModel(own[mistakes] ?? (await provedPuzzle()), puzzleLog)}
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

function OneDay({ daily, openToday }: { readonly daily: Daily; openToday(): void }): JSX.Element {
  useEffect(() => watchKeys(DAILY_KEY, () => daily.refresh()), [daily]);
  const moveOn = (): unknown => (daily.isDone || confirm("Leave this board unfinished?")) && openToday();
  return (
    <ChallengeStage challenge={daily}>
      {daily.date < dateOf(Date.now()) && <Button onClick={moveOn}>Today's board</Button>}
    </ChallengeStage>
  );
}

export function DailyBoard(): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const load = async (): Promise<Daily> => {
    const store = textAt(DAILY_KEY);
    const date = chosen ?? dailyDate(store, Date.now());
    return new Daily(date, await ask((jobs) => jobs.dailyPar(date)), store, loadSettings().labels);
  };
  return (
    <Loaded
      key={chosen}
      load={load}
      remedy={<StartAfresh storedAt={DAILY_KEY} question="Erase your daily scores and your streak?" />}
    >
      {(daily) => <OneDay daily={daily} openToday={() => setChosen(dateOf(Date.now()))} />}
    </Loaded>
  );
}
