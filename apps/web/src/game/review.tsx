import { type GameRecord, otherSide, type Side, squareName } from "@flotilla/engine";
import { chanceWords, marksAfter, shotWords, skillWords } from "@flotilla/play";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review as Graded } from "../thinking/jobs.ts";
import { think } from "../thinking/think.ts";
import { Board } from "./board.tsx";

interface Props {
  readonly record: GameRecord;
  readonly ownSide: Side;
  close(): void;
}

export function Review({ record, ownSide, close }: Props): JSX.Element {
  const [review, setReview] = useState<Graded | string>("Grading the shots…");
  const [side, setSide] = useState(ownSide);
  const [number, setNumber] = useState(1);
  useEffect(
    () => void think("review", record).then(setReview, (error) => setReview(error.message)),
    [record],
  );
  if (typeof review === "string") return <p role="status">{review}</p>;

  const shots = review.graded.filter((each) => each.side === side);
  const shot = shots.at(Math.min(number, shots.length) - 1);
  const skill = review.skills[side];
  return (
    <div class="sides">
      <section>
        <h2>{side === ownSide ? "Your shots" : `Shots by ${record.seats[side].name}`}</h2>
        {shot && (
          <>
            <Board
              rules={record.rules}
              label="The game so far"
              marks={marksAfter(record, review.graded, shot)}
              layout={record.layouts[otherSide(side)]}
              notes={{ latest: [shot], best: [shot.best] }}
            />
            <label class="field">
              Shot {shot.number} of {shots.length}
              <input
                type="range"
                min={1}
                max={shots.length}
                value={shot.number}
                onInput={(event) => setNumber(event.currentTarget.valueAsNumber)}
              />
            </label>
          </>
        )}
      </section>
      <section class="card aside">
        <h2>Review</h2>
        <p class="note" role="status">
          {shot ? `${shotWords(record.rules, shot)} (${chanceWords(shot)}).` : "No shot was fired."}
        </p>
        <h3>Skill and luck</h3>
        <p>{skillWords(skill)}</p>
        <h3>Worst mistakes</h3>
        {skill.mistakes.length === 0 && <p>None to speak of.</p>}
        {skill.mistakes.map((each) => (
          <button key={each.number} type="button" class="mistake" onClick={() => setNumber(each.number)}>
            Shot {each.number}, {squareName(each)}: {chanceWords(each)}
          </button>
        ))}
        <div class="actions">
          <button type="button" onClick={() => setSide(otherSide(side))}>
            Other player
          </button>
          <button type="button" onClick={close}>
            Back to the game
          </button>
        </div>
      </section>
    </div>
  );
}
