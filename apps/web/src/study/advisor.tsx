import {
  CLASSIC,
  cellOf,
  type Rules,
  type Shot,
  type Square,
  sameSquare,
  squareName,
  TrackingGrid,
} from "@flotilla/engine";
import {
  type Answer,
  type adviceFor,
  knownShips,
  type LabelledPosition,
  makePositionCode,
  namedHits,
  oddsWords,
  PRIOR_WORDS,
  parsePositionCode,
  positionAt,
  RulesForm,
  shotWords,
  shownWrecks,
} from "@flotilla/session";
import { readText, writeText } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../ai/ask.ts";
import { Board } from "../parts/board.tsx";
import { CopyButton } from "../parts/files.tsx";
import { Fleet, Key } from "../parts/fleet.tsx";
import { Button, Page, Trouble } from "../parts/page.tsx";
import { goTo } from "../parts/route.ts";
import { RuleFields } from "../parts/rule-fields.tsx";
import { Stage } from "../parts/stage.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { useModel } from "../parts/use-model.ts";
import { AnswerButtons } from "./answer-buttons.tsx";

/** The storage key for the latest position's code. The code includes its own format version. */
const LAST_GAME_KEY = "flotilla-advisor";

const addressOf = (position: LabelledPosition): string => `#/advisor/${makePositionCode(position)}`;

/**
 * The position is stored in the address, so a reload keeps it and a link shares it. It replaces the history
 * entry, so Back leaves the advisor in one step.
 */
function moveTo(position: LabelledPosition): void {
  location.replace(addressOf(position));
  try {
    writeText(LAST_GAME_KEY, makePositionCode(position));
  } catch {
    // The address still holds the game.
  }
}

/** Calls `question` whenever `key` changes, and never returns the answer for an earlier key. */
function useAnswer<Value>(
  key: string,
  question: () => Promise<Value | undefined>,
): { value?: Value; problem?: string } {
  const [known, setKnown] = useState<{ key: string; value?: Value; problem?: string }>();
  useEffect(() => {
    question().then(
      (value) => setKnown({ key, value }),
      (error) => setKnown({ key, problem: error.message }),
    );
  }, [key]);
  return known?.key === key ? known : {};
}

function headlineOf(
  analysis: ReturnType<typeof adviceFor> | undefined,
  { rules, labels }: LabelledPosition,
): string {
  if (!analysis) return "Thinking…";
  const { best, chances, exact } = analysis;
  return best
    ? `Try ${squareName(best, labels)}: ${oddsWords(chances[cellOf(rules, best)], exact)}`
    : "The whole fleet is sunk";
}

function Advice({
  code,
  position,
}: {
  readonly code: string;
  readonly position: LabelledPosition;
}): JSX.Element {
  const { labels, ...plain } = position;
  const { rules, shots } = plain;
  const [refusal, attempt] = useAttempt();
  const [tapped, setTapped] = useState<{ code: string; square: Square }>();
  const { value: analysis, problem } = useAnswer(code, () => ask((jobs) => jobs.adviceFor(plain)));
  const square = tapped?.code === code ? tapped.square : analysis?.best;
  const name = square && squareName(square, labels);
  const { value: answers = [] } = useAnswer<Answer[]>(
    `${code} ${name}`,
    async () => square && ask((jobs) => jobs.answersAt(positionAt(plain, square), square, labels)),
  );
  const earlier = square && shots.find((shot) => sameSquare(shot, square));
  const take = (shot?: Shot): unknown =>
    attempt(async () => {
      moveTo({
        ...position,
        shots: await ask((jobs) => jobs.withAnswer(plain, square as Square, shot, labels)),
      });
      setTapped(undefined);
    });
  const question = earlier
    ? `You gave ${shotWords(rules, earlier, labels)}. What should it be?`
    : `What was the answer at ${name}? Tap another square if you fired there, or to correct it.`;

  return (
    <Stage
      grid={rules}
      headline={problem ? "There is no advice" : headlineOf(analysis, position)}
      isBright
      corner={
        <>
          <Button
            disabled={shots.length === 0}
            onClick={() => attempt(() => moveTo({ ...position, shots: shots.slice(0, -1) }))}
          >
            Undo
          </Button>
          <CopyButton text={location.href} label="Copy link" />
          <Button onClick={() => goTo("#/advisor")}>New</Button>
        </>
      }
      warning={problem ?? refusal}
      news={name ? [question] : []}
      board={
        <Board
          rules={rules}
          labels={labels}
          label="Enemy waters"
          marks={new TrackingGrid(rules, shots).marks}
          names={namedHits(plain)}
          ships={shownWrecks(plain)}
          notes={{
            latest: shots.slice(-1),
            best: analysis?.best ? [analysis.best] : [],
            selected: square ? [square] : [],
          }}
          chances={analysis?.chances}
          isMain
          onPick={(picked) => attempt(() => setTapped({ code, square: picked }))}
        />
      }
      aside={
        <>
          <Fleet rules={rules} label="Enemy ships" ships={knownShips(plain)} />
          <Key best={`Best ${PRIOR_WORDS.people}`} heat="Chances, in percent, of random layouts" />
        </>
      }
    >
      <AnswerButtons key={`${code} ${name}`} answers={answers} take={take} />
      {earlier && <Button onClick={() => take()}>Not fired</Button>}
    </Stage>
  );
}

const form = new RulesForm(CLASSIC, { columnsFrom: 1 });

function SetUp(): JSX.Element {
  useModel(form);
  const { rules, labels } = form;
  const lastGame = readText(LAST_GAME_KEY);
  return (
    <Page title="Advisor">
      <p class="quiet">
        For a game on a table or in another program. Give it each answer, and it gives you the next shot.
      </p>
      {lastGame && (
        <a class="tile resume" href={`#/advisor/${lastGame}`}>
          <b>Continue</b> Your last game with the advisor
        </a>
      )}
      <Button
        primary
        disabled={!rules}
        onClick={() => location.assign(addressOf({ rules: rules as Rules, shots: [], labels }))}
      >
        Start
      </Button>
      <section class="card">
        <RuleFields form={form} without="Turn" />
      </section>
    </Page>
  );
}

export function Advisor({ subject: code }: { readonly subject: string }): JSX.Element {
  const position = useMemo(() => {
    try {
      return code ? parsePositionCode(code) : undefined;
    } catch (error) {
      return error as Error;
    }
  }, [code]);
  if (position instanceof Error)
    return (
      <Trouble problem={position.message}>
        <a class="button" href="#/advisor">
          Advisor
        </a>
      </Trouble>
    );
  return position ? <Advice code={code} position={position} /> : <SetUp />;
}
