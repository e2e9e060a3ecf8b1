import type { BattleEvent, BySide, Ship, Side } from "@flotilla/fleet";
import { FILE_ORDER, SIDE_NAMES } from "@flotilla/fleet/report";
import { printable } from "@flotilla/report/text";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/page.tsx";

const STEP_MS = 600;

const ENDINGS = {
  imperial: "The Empire wins.",
  rebel: "The Rebels win.",
  stalemate: "Neither front ship can attack. It is a stalemate.",
};

export interface Battle {
  readonly teams: BySide<readonly Ship[]>;
  readonly events: readonly BattleEvent[];
}

function wordsFor(event: BattleEvent | undefined): string {
  if (!event) return "The battle begins.";
  if (event.type === "end") return ENDINGS[event.winner];
  return `The ${SIDE_NAMES[event.side]} ${printable(event.attacker.name)} ${event.defenseLeft > 0 ? "damages" : "destroys"} the ${printable(event.target.name)}.`;
}

function Queue({
  side,
  team,
  past,
}: {
  readonly side: Side;
  readonly team: readonly Ship[];
  readonly past: readonly BattleEvent[];
}): JSX.Element {
  const hitsTaken = past.flatMap((event) =>
    event.type === "attack" && event.side !== side ? event.defenseLeft : [],
  );
  const losses = hitsTaken.filter((left) => left === 0).length;
  return (
    <div>
      <h2>
        {SIDE_NAMES[side]}: {team.length - losses} left
      </h2>
      <ul class={`queue ${side}`}>
        {team.slice(losses).map(({ name, attack, defense }, place) => {
          const left = (place === 0 && hitsTaken.at(-1)) || defense;
          return (
            <li key={losses + place} style={{ "--left": left / defense }}>
              {printable(name)}{" "}
              <small>
                {attack} / {left}
              </small>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** One battle, queue against queue. */
export function Watch({ battle: { teams, events } }: { readonly battle: Battle }): JSX.Element {
  const [seen, setSeen] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const isOver = seen >= events.length;
  useEffect(() => {
    const timer = isOver || isPaused ? undefined : setTimeout(() => setSeen(seen + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [seen, isPaused, isOver]);
  const past = events.slice(0, seen);
  return (
    <>
      <p class="note commentary" role={isOver ? "status" : undefined}>
        {wordsFor(past.at(-1))}
      </p>
      <div class="actions">
        <Button disabled={isOver} pressed={isPaused} onClick={() => setPaused(!isPaused)}>
          Pause
        </Button>
        <Button disabled={isOver} onClick={() => setSeen(events.length)}>
          Skip to the end
        </Button>
      </div>
      <div class="queues">
        {FILE_ORDER.map((side) => (
          <Queue key={side} side={side} team={teams[side]} past={past} />
        ))}
      </div>
      <p class="quiet">Each ship shows its attack, and the defense that it has left.</p>
    </>
  );
}
