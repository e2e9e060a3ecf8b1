import { type Labels, otherSide, type Side, squareName } from "@flotilla/engine";
import { chanceWords, REVIEW_ASSUMES, type Reviewing, shotWords, skillWords } from "@flotilla/play";
import type { JSX } from "preact";
import { Board } from "./board.tsx";

interface Props {
  readonly reviewing: Reviewing;
  readonly labels: Labels;
  readonly ownSide: Side;
  close(): void;
}

export function Review({ reviewing, labels, ownSide, close }: Props): JSX.Element {
  const { record, side, shots, shot, skill, marks } = reviewing;
  return (
    <div class="sides">
      <section>
        <h2>{side === ownSide ? "Your shots" : `Shots by ${record.seats[side].name}`}</h2>
        {shot && (
          <>
            <Board
              rules={record.rules}
              label="The game so far"
              labels={labels}
              marks={marks}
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
                onInput={(event) => reviewing.goTo(event.currentTarget.valueAsNumber)}
              />
            </label>
          </>
        )}
      </section>
      <section class="card aside">
        <h2>Review</h2>
        <p class="note" role="status">
          {shot
            ? `${shotWords(record.rules, shot, labels)} (${chanceWords(shot, labels)}).`
            : "No shot was fired."}
        </p>
        <p class="quiet">{REVIEW_ASSUMES}</p>
        <h3>Skill and luck</h3>
        <p>{skillWords(skill)}</p>
        <h3>Worst mistakes</h3>
        {skill.mistakes.length === 0 && <p>None to speak of.</p>}
        {skill.mistakes.map((each) => (
          <button key={each.number} type="button" class="mistake" onClick={() => reviewing.goTo(each.number)}>
            Shot {each.number}, {squareName(each, labels)}: {chanceWords(each, labels)}
          </button>
        ))}
        <div class="actions">
          <button type="button" onClick={() => reviewing.switchPlayer()}>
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
