import type { Outcome, Shot } from "@flotilla/engine";
import type { Answer } from "@flotilla/session";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/page.tsx";

const OUTCOME_WORDS: Readonly<Record<Outcome, string>> = { miss: "Miss", hit: "Hit", sunk: "Sunk" };

/** One button for each outcome, to fit one row. If an outcome could apply to several ships, it asks which. */
export function AnswerButtons({
  answers,
  take,
}: {
  readonly answers: readonly Answer[];
  take(shot: Shot): void;
}): JSX.Element {
  const [asked, setAsked] = useState<Outcome>();
  const answersOf = (outcome: Outcome): Answer[] => answers.filter(({ shot }) => shot.outcome === outcome);
  const buttonFor = ({ shot, words }: Answer): JSX.Element => (
    <Button key={words} primary onClick={() => take(shot)}>
      {words}
    </Button>
  );
  if (asked)
    return (
      <div class="which">
        {answersOf(asked).map(buttonFor)}
        <Button onClick={() => setAsked(undefined)}>Back</Button>
      </div>
    );
  return (
    <>
      {[...new Set(answers.map(({ shot }) => shot.outcome))].map((outcome) =>
        answersOf(outcome).length === 1 ? (
          buttonFor(answersOf(outcome)[0])
        ) : (
          <Button key={outcome} primary onClick={() => setAsked(outcome)}>
            {OUTCOME_WORDS[outcome]}…
          </Button>
        ),
      )}
    </>
  );
}
