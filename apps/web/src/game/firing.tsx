import { hullsOf, type Rules, type Square } from "@flotilla/engine";
import {
  type Aiming,
  fleetMarks,
  heatWords,
  latestShots,
  namedHits,
  type ShipStatus,
  shipStatuses,
  shipWords,
  targetMarks,
  unnamedSinkings,
} from "@flotilla/play";
import type { ComponentChildren, JSX } from "preact";
import { Board } from "./board.tsx";

interface Props {
  readonly aiming: Aiming;
  /** More buttons, for the row under the enemy's board. */
  readonly children: ComponentChildren;
  /** Shows the reason if the action is refused. */
  attempt(action: () => Promise<unknown>): void;
}

interface FleetProps {
  readonly rules: Rules;
  readonly ships: readonly ShipStatus[];
  readonly label: string;
  readonly sinkings?: number;
}

function Fleet({ rules, ships, label, sinkings }: FleetProps): JSX.Element {
  return (
    <ul class="fleet" aria-label={label}>
      {hullsOf(rules).map(({ poses }, ship) => (
        <li key={ship} class={ships[ship].sunk ? "gone" : ""} title={shipWords(rules, ship)}>
          {poses[0].squares.map(({ row, col }) => (
            <i key={`${row} ${col}`} style={{ gridArea: `${row + 1} / ${col + 1}` }} />
          ))}
          <span class="unseen">{shipWords(rules, ship) + (ships[ship].sunk ? ", sunk" : "")}</span>
        </li>
      ))}
      {sinkings !== undefined && <li class="tally">{sinkings} sunk</li>}
    </ul>
  );
}

export function Firing({ aiming, children, attempt }: Props): JSX.Element {
  const {
    picked,
    hint,
    heat,
    settings: { labels, hints },
  } = aiming;
  const { view } = aiming.seat;
  const { rules, layout = [], incoming, shotsDue, end } = view;
  const onPick = (square: Square): void => {
    if (shotsDue > 0) attempt(() => aiming.choose(square));
  };

  return (
    <div class="sides">
      <section>
        <h2>Enemy waters</h2>
        <Board
          rules={rules}
          labels={labels}
          label="Enemy waters"
          marks={targetMarks(view)}
          names={namedHits(view)}
          layout={end?.record.layouts[1 - view.side]}
          notes={{ latest: latestShots(view, true), picked, best: hint && [hint.best] }}
          chances={heat?.chances}
          isLive={shotsDue > 0}
          onPick={onPick}
        />
        <Fleet
          rules={rules}
          label="Enemy ships"
          ships={shipStatuses(view, "enemy")}
          sinkings={unnamedSinkings(view)}
        />
        <div class="actions">
          {rules.turn === "salvo" && !end && (
            <button
              type="button"
              class="primary"
              disabled={!aiming.isReady}
              onClick={() => attempt(() => aiming.fire())}
            >
              Fire {picked.length} of {shotsDue}
            </button>
          )}
          {hints && !end && (
            <>
              <button
                type="button"
                disabled={picked.length >= shotsDue}
                onClick={() => attempt(() => aiming.askHint())}
              >
                Hint
              </button>
              <button
                type="button"
                aria-pressed={aiming.showsHeat}
                onClick={() => attempt(() => aiming.toggleHeat())}
              >
                Heat map
              </button>
            </>
          )}
          {children}
        </div>
        {heat && <p class="quiet">{heatWords(heat, hints)}.</p>}
      </section>
      <section>
        <h2>Your fleet</h2>
        <Board
          rules={rules}
          labels={labels}
          label="Your fleet"
          marks={fleetMarks(rules, layout, incoming)}
          layout={layout}
          notes={{ latest: latestShots(view, false) }}
        />
        <Fleet rules={rules} label="Your ships" ships={shipStatuses(view, "own")} />
      </section>
    </div>
  );
}
