import type { Outcome, Shot } from "@flotilla/engine";
import { loadSettings, saveSettings } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./page.tsx";
import { play } from "./sounds.ts";

const LOUDEST_FIRST: readonly Outcome[] = ["sunk", "hit", "miss"];

/** Plays a sound when shots are added to the list. A salvo makes only one sound. */
export function useShotSounds(shots: readonly Shot[]): void {
  const heard = useRef(shots.length);
  useEffect(() => {
    const fresh = shots.slice(heard.current);
    heard.current = shots.length;
    const loudest = LOUDEST_FIRST.find((outcome) => fresh.some((shot) => shot.outcome === outcome));
    if (loudest) play(loudest);
  }, [shots.length]);
}

/** A banner that crosses the board as a game ends. The headline says the same, so screen readers skip it. */
export function EndBanner({ won, words }: { readonly won: boolean; readonly words: string }): JSX.Element {
  useEffect(() => play(won ? "won" : "lost"), []);
  return <div class={`finale ${won ? "won" : "beaten"}`} data-words={words} aria-hidden="true" />;
}

export function MuteButton(): JSX.Element {
  const [isMuted, setMuted] = useState(() => loadSettings().isMuted);
  const toggle = (): void => {
    saveSettings({ isMuted: !isMuted });
    setMuted(!isMuted);
  };
  return (
    <Button label="Mute" pressed={isMuted} onClick={toggle}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2 7.5h3l4-3.5v12l-4-3.5H2z" fill="currentColor" />
        <path d={isMuted ? "M13 7.5l5 5m0-5l-5 5" : "M12.5 7a4 4 0 010 6M15 4.5a8 8 0 010 11"} />
      </svg>
    </Button>
  );
}
