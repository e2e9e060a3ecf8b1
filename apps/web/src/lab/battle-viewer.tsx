import { FILE_ORDER, type Side } from "@flotilla/fleet";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../parts/page.tsx";
import type { Battle } from "./jobs.ts";

const STEP_MS = 600;

function Queue({
  side,
  battle,
  seen,
}: {
  readonly side: Side;
  readonly battle: Battle;
  readonly seen: number;
}): JSX.Element {
  const team = battle.teams[side];
  const hitsTaken = battle.steps.slice(0, seen).flatMap(({ target, left }) => (target === side ? left : []));
  const losses = hitsTaken.filter((left) => left === 0).length;
  return (
    <div>
      <h2>
        {battle.names[side]}: {team.length - losses} left
      </h2>
      <ul class={`queue ${side}`}>
        {team.slice(losses).map(({ name, attack, hitPoints }, place) => {
          const left = (place === 0 && hitsTaken.at(-1)) || hitPoints;
          return (
            <li key={losses + place} style={{ "--left": left / hitPoints }}>
              {name}{" "}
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

/** Animates one battle attack by attack, showing each side's queue of ships. */
export function BattleViewer({ battle }: { readonly battle: Battle }): JSX.Element {
  const { steps } = battle;
  const [seen, setSeen] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const isOver = seen >= steps.length;
  useEffect(() => {
    const timer = isOver || isPaused ? undefined : setTimeout(() => setSeen(seen + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [seen, isPaused, isOver]);
  return (
    <>
      <p class="note commentary" role={isOver ? "status" : undefined}>
        {steps[seen - 1]?.words ?? "The battle begins."}
      </p>
      <div class="actions">
        <Button disabled={isOver} pressed={isPaused} onClick={() => setPaused(!isPaused)}>
          Pause
        </Button>
        <Button disabled={isOver} onClick={() => setSeen(steps.length)}>
          Skip to the end
        </Button>
      </div>
      <div class="queues">
        {FILE_ORDER.map((side) => (
          <Queue key={side} side={side} battle={battle} seen={seen} />
        ))}
      </div>
      <p class="quiet">Each ship shows its attack, and the defense that it has left.</p>
    </>
  );
}
