import { otherSide, replay } from "@flotilla/engine";
import { chanceWords, REVIEW_ASSUMES, ReviewModel, recordOf, shotWords, skillWords } from "@flotilla/session";
import { readGame } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { aiWorker } from "../ai/ask.ts";
import { Board } from "../parts/board.tsx";
import { Key } from "../parts/fleet.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Button } from "../parts/page.tsx";
import { goBack } from "../parts/route.ts";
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

function Reviewed({ reviewing }: { readonly reviewing: ReviewModel }): JSX.Element {
  useModel(reviewing);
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
      headline={`${record.seats[side].name}: shot ${shot?.number ?? 0} of ${shots.length}`}
      corner={<Button onClick={close}>Close</Button>}
      note={
        shot
          ? `${shotWords(record.rules, shot, record)} (${chanceWords(shot, record)}).${shot.mistake ? " A mistake." : ""}`
          : "No shot was fired."
      }
      news={[REVIEW_ASSUMES]}
      board={
        <Board
          rules={record.rules}
          label="The game so far"
          labels={record}
          marks={marks}
          layout={showsHeat ? undefined : record.layouts[otherSide(side)]}
          chances={reviewing.heat?.chances}
          notes={shot && { latest: [shot], best: [shot.best] }}
        />
      }
      aside={
        <div class="notes">
          <p>{skillWords(skill)}</p>
          <Graph reviewing={reviewing} />
          <p class="key">
            <i class="swatch own" /> Each shot's chance <i class="swatch lost" /> Lost by a mistake
          </p>
          <Key best="The likeliest square" heat={showsHeat && "Chances, in percent"} />
        </div>
      }
    >
      <Button label="Previous shot" shortcut="ArrowLeft" onClick={step(-1)}>
        ◀
      </Button>
      <Button label="Next shot" shortcut="ArrowRight" onClick={step(1)}>
        ▶
      </Button>
      <Button shortcut="M" disabled={skill.mistakes.length === 0} onClick={() => reviewing.nextMistake()}>
        Mistakes
      </Button>
      <Button shortcut="H" pressed={showsHeat} onClick={toggleHeat}>
        Heat
      </Button>
      <Button label="Other player" onClick={() => reviewing.switchPlayer()}>
        Other
      </Button>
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
      {(reviewing) => <Reviewed reviewing={reviewing} />}
    </Loaded>
  );
}
