import { otherSide, replay } from "@flotilla/engine";
import {
  chanceWords,
  mistakeWords,
  REVIEW_ASSUMES,
  ReviewModel,
  recordOf,
  shotWords,
  shownFleet,
  skillWords,
} from "@flotilla/session";
import { readGame, sessionOf } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { aiWorker } from "../ai/ask.ts";
import { friendList, sessionIdOf } from "../friends/friend-list.ts";
import { Board } from "../parts/board.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Button } from "../parts/page.tsx";
import { goBack, goTo } from "../parts/route.ts";
import { Stage } from "../parts/stage.tsx";
import { useKeys } from "../parts/use-keys.ts";
import { useModel } from "../parts/use-model.ts";

const close = (): void => goBack("#/games");

/** A bar for each shot: its chance to hit, against the best chance available. The slider picks a shot. */
function Graph({ reviewing }: { readonly reviewing: ReviewModel }): JSX.Element {
  const { shots, shot } = reviewing;
  const barOf = (index: number, chance: number, kind: string): JSX.Element => (
    <rect class={kind} x={index + 0.1} width={0.8} y={1 - Math.sqrt(chance)} height={Math.sqrt(chance)} />
  );
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${shots.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {shot && barOf(shot.number - 1, 1, "now")}
        {shots.map((each, index) => [
          barOf(index, each.best.chance, each.mistake ? "lost" : "spare"),
          barOf(index, each.chance, "own"),
        ])}
      </svg>
      <input
        type="range"
        aria-label="Shot"
        min={1}
        max={shots.length}
        value={shot?.number}
        onInput={(event) => reviewing.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

function Reviewed({
  reviewing,
  name,
}: {
  readonly reviewing: ReviewModel;
  readonly name: string;
}): JSX.Element {
  useModel(reviewing);
  useModel(friendList);
  const waiting = friendList.games.find(
    (game) => game.isOwnTurn && sessionIdOf(game.room, game.side) === sessionOf(name),
  );
  const { record, side, shots, shot, skill, marks, showsHeat } = reviewing;
  const step = (by: number) => (): void => reviewing.step(by);
  const toggleHeat = (): void => reviewing.toggleHeat();
  useKeys({
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    m: () => reviewing.nextMistake(),
    h: toggleHeat,
    "%": toggleHeat,
  });
  return (
    <Stage
      grid={record.rules}
      warning={waiting && `${waiting.words}.`}
      headline={`${record.seats[side].name}: shot ${shot?.number ?? 0} of ${shots.length}`}
      corner={
        waiting ? (
          <Button primary onClick={() => goTo(`#${waiting.room}`)}>
            Back to the game
          </Button>
        ) : (
          <Button onClick={close}>Close</Button>
        )
      }
      note={
        shot
          ? `${shotWords(record.rules, shot, record)} (${chanceWords(shot, record)}). ${mistakeWords(record.rules, shot, record)}`
          : "No shot was fired."
      }
      news={[REVIEW_ASSUMES]}
      board={
        <Board
          rules={record.rules}
          label="The game so far"
          labels={record}
          marks={marks}
          ships={showsHeat ? [] : shownFleet(record.rules, record.layouts[otherSide(side)])}
          chances={reviewing.heat?.chances}
          notes={shot && { latest: [shot], best: [shot.best] }}
        />
      }
      aside={
        <>
          <p>{skillWords(skill)}</p>
          <Graph reviewing={reviewing} />
          <p class="key">
            <i class="swatch own" /> Shot's chance <i class="swatch lost" /> Mistake{" "}
            <i class="swatch spare" /> Small loss <i class="swatch best" /> Likeliest
          </p>
        </>
      }
    >
      <Button label="Previous shot" shortcut="ArrowLeft" repeats onClick={step(-1)}>
        ◀
      </Button>
      <Button label="Next shot" shortcut="ArrowRight" repeats onClick={step(1)}>
        ▶
      </Button>
      <Button shortcut="M" disabled={skill.mistakes.length === 0} onClick={() => reviewing.nextMistake()}>
        Mistakes
      </Button>
      <Button shortcut="H" pressed={showsHeat} onClick={toggleHeat}>
        Heat
      </Button>
      <Button onClick={() => reviewing.switchPlayer()}>Opponent</Button>
    </Stage>
  );
}

async function grade(name: string): Promise<ReviewModel> {
  const { state } = readGame(name);
  const record = state && recordOf(state);
  if (!record || replay(record).winner === undefined)
    throw new Error("This game isn't over, and a review would show its fleets.");
  return new ReviewModel(record, await aiWorker.gradeShots(record), 0, aiWorker);
}

export function Review({ subject }: { readonly subject: string }): JSX.Element {
  return (
    <Loaded
      key={subject}
      waiting="Grading the shots…"
      load={() => grade(subject)}
      remedy={<Button onClick={close}>Back</Button>}
    >
      {(reviewing) => <Reviewed reviewing={reviewing} name={subject} />}
    </Loaded>
  );
}
