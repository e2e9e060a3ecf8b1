import { type Rules, shapesOf } from "@flotilla/engine";
import { type ShipStatus, shipWords } from "@flotilla/session";
import type { JSX } from "preact";

interface Props {
  readonly rules: Rules;
  readonly ships: readonly ShipStatus[];
  readonly label: string;
  readonly sinkings?: number;
}

export function Fleet({ rules, ships, label, sinkings }: Props): JSX.Element {
  return (
    <div class="roll">
      <h2>
        {label}
        {sinkings !== undefined && `, ${sinkings} sunk`}
      </h2>
      <ul class="fleet">
        {shapesOf(rules).map(({ orientations }, ship) => (
          <li key={ship} class={ships[ship].sunk ? "gone" : ""} title={shipWords(rules, ship)}>
            {orientations[0].squares.map(({ row, col }) => (
              <i key={`${row} ${col}`} style={{ gridArea: `${row + 1} / ${col + 1}` }} />
            ))}
            <span class="unseen">{shipWords(rules, ship) + (ships[ship].sunk ? ", sunk" : "")}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The legend for a board's best-square highlight and heat map. */
export function Key({
  best,
  heat,
}: {
  readonly best?: string | false;
  readonly heat?: string | false;
}): JSX.Element | null {
  if (!best && !heat) return null;
  return (
    <p class="key">
      {best && (
        <span>
          <i class="swatch best" /> {best}{" "}
        </span>
      )}
      {heat && (
        <span>
          <i class="swatch heat" /> {heat}
        </span>
      )}
    </p>
  );
}
