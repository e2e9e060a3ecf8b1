import type { Square } from "@flotilla/engine";
import {
  type Action,
  fleetMarks,
  hintWords,
  latestShots,
  type SeatView,
  type ShipStatus,
  shipStatuses,
  shooterView,
  targetMarks,
  togglePick,
} from "@flotilla/play";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { think } from "../thinking/think.ts";
import { Board } from "./board.tsx";

interface Props {
  readonly view: SeatView;
  readonly allowsHints: boolean;
  /** More buttons, for the row under the enemy's board. */
  readonly children: ComponentChildren;
  act(action: Action): void;
  say(message: string): void;
}

function Fleet({
  ships,
  label,
}: {
  readonly ships: readonly ShipStatus[];
  readonly label: string;
}): JSX.Element {
  return (
    <ul class="fleet" aria-label={label}>
      {ships.map(({ name, length, sunk }, ship) => (
        <li key={ship} class={sunk ? "gone" : ""} style={{ "--length": length }} title={name}>
          <span class="unseen">{`${name}, ${length} long${sunk ? ", sunk" : ""}`}</span>
        </li>
      ))}
    </ul>
  );
}

/** The heat map for the view as it stands, while it is wanted. */
function useChances(view: SeatView, isWanted: boolean, say: Props["say"]): number[] | undefined {
  const [known, setKnown] = useState<{ shots: number; chances: number[] }>();
  const shots = view.shots.length;
  useEffect(() => {
    if (!isWanted || known?.shots === shots) return;
    think("shipChances", shooterView(view)).then(
      ({ chances }) => setKnown({ shots, chances: [...chances] }),
      (error) => say(error.message),
    );
  }, [view, isWanted, known, shots, say]);
  return isWanted ? known?.chances : undefined;
}

export function Firing({ view, allowsHints, children, act, say }: Props): JSX.Element {
  const { rules, layout = [], incoming, shotsDue, end } = view;
  const [picked, setPicked] = useState<readonly Square[]>([]);
  const [hinted, setHinted] = useState<Square>();
  const [showsHeat, setShowsHeat] = useState(false);
  const chances = useChances(view, showsHeat && !end, say);

  const fire = (squares: readonly Square[]): void => {
    setPicked([]);
    act({ type: "fire", squares });
  };
  const onPick = (square: Square): void => {
    if (shotsDue === 0) return;
    try {
      const squares = togglePick(view, picked, square);
      setHinted(undefined);
      say("");
      (rules.turn === "salvo" ? setPicked : fire)(squares);
    } catch (error) {
      say((error as Error).message);
    }
  };
  const hint = async (): Promise<void> => {
    const advice = await think("advise", shooterView(view, picked));
    setHinted(advice.best);
    say(hintWords(advice));
  };

  return (
    <div class="sides">
      <section>
        <h2>Enemy waters</h2>
        <Board
          rules={rules}
          label="Enemy waters"
          marks={targetMarks(view)}
          layout={end?.record.layouts[1 - view.side]}
          notes={{ latest: latestShots(view, true), picked, best: hinted && [hinted] }}
          chances={chances}
          isLive={shotsDue > 0}
          onPick={onPick}
        />
        <Fleet label="Enemy ships" ships={shipStatuses(view, "enemy")} />
        <div class="actions">
          {rules.turn === "salvo" && !end && (
            <button
              type="button"
              class="primary"
              disabled={shotsDue === 0 || picked.length < shotsDue}
              onClick={() => fire(picked)}
            >
              Fire {picked.length} of {shotsDue}
            </button>
          )}
          {allowsHints && !end && (
            <>
              <button
                type="button"
                disabled={picked.length >= shotsDue}
                onClick={() => hint().catch((error) => say(error.message))}
              >
                Hint
              </button>
              <button type="button" aria-pressed={showsHeat} onClick={() => setShowsHeat(!showsHeat)}>
                Heat map
              </button>
            </>
          )}
          {children}
        </div>
      </section>
      <section>
        <h2>Your fleet</h2>
        <Board
          rules={rules}
          label="Your fleet"
          marks={fleetMarks(rules, layout, incoming)}
          layout={layout}
          notes={{ latest: latestShots(view, false) }}
        />
        <Fleet label="Your ships" ships={shipStatuses(view, "own")} />
      </section>
    </div>
  );
}
