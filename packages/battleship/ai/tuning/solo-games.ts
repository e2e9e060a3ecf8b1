import { drawLayout, Ocean, playSolo, type Rules, type Square, type View } from "@flotilla/engine";
import { Random } from "@flotilla/random";

export type Shooter = (seed: string) => (view: View) => Square;

/** The shots taken in each game. One seed always gives the same layouts, so two runs compare game by game. */
export function shotsTaken(rules: Rules, shooter: Shooter, games: number, seed: string): number[] {
  return Array.from({ length: games }, (_, game) => {
    const ocean = new Ocean(rules, drawLayout(rules, new Random(seed, "layout", game)));
    playSolo(ocean, { shoot: shooter(`${seed} ${game}`) });
    return ocean.shots.length;
  });
}
