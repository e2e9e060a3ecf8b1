import type { GameRecord } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { Aiming, type AimSettings } from "./aiming.ts";
import { seatSeed } from "./computer.ts";
import { Observable } from "./observable.ts";
import { Placing } from "./placing.ts";
import { Reviewing } from "./reviewing.ts";
import type { Seat, SeatView } from "./seat.ts";

export interface SittingSettings extends AimSettings {
  /** One seat, or two in hot seat. */
  readonly seats: readonly Seat[];
  /** For ships placed at random. */
  readonly seed: string;
  /** Worth saying as the game begins. */
  readonly greeting?: readonly string[];
  /** The link that seats a friend. */
  readonly invitation?: string;
  close?(): unknown;
}

/** Whether the player has something to do or to see now. */
export function needsAttention({ layout, shotsDue, end }: SeatView): boolean {
  return layout === undefined || shotsDue > 0 || end !== undefined;
}

/** The games of the people at one screen, whoever they are playing. A change to any of its parts is a change to it. */
export class Sitting extends Observable {
  readonly #hands = new Map<Seat, { round: number; placing: Placing; aiming: Aiming }>();

  constructor(readonly settings: SittingSettings) {
    super();
    settings.seats[0].subscribe(() => this.changed());
  }

  get isHotSeat(): boolean {
    return this.settings.seats.length > 1;
  }

  /** The seat whose player should be at the screen: at the end of a game, the winner's. */
  get active(): Seat {
    const { seats } = this.settings;
    return seats.find(({ view }) => view.end?.won ?? needsAttention(view)) ?? seats[0];
  }

  /** In hot seat a player is called by name, which is what the other one's view calls them. */
  nameAt(seat: Seat): string | undefined {
    return this.settings.seats.find((other) => other !== seat)?.view.opponent;
  }

  /** These two start afresh with each game. */
  placingAt(seat: Seat): Placing {
    return this.#handAt(seat).placing;
  }

  aimingAt(seat: Seat): Aiming {
    return this.#handAt(seat).aiming;
  }

  confirmFleet(seat: Seat): Promise<void> {
    return seat.act({ type: "place", layout: this.placingAt(seat).placed });
  }

  async offerRematch(): Promise<void> {
    for (const seat of this.settings.seats) await seat.act({ type: "rematch" });
  }

  async review(record: GameRecord, seat: Seat): Promise<Reviewing> {
    const reviewing = new Reviewing(record, await this.settings.thinker.gradeShots(record), seat.view.side);
    reviewing.subscribe(() => this.changed());
    return reviewing;
  }

  async close(): Promise<void> {
    await this.settings.close?.();
  }

  #handAt(seat: Seat): { placing: Placing; aiming: Aiming } {
    const { rules, round } = seat.view;
    let hand = this.#hands.get(seat);
    if (hand?.round !== round) {
      const placing = new Placing(rules, new Random(seatSeed(this.settings.seed, seat.view), "placing"));
      hand = { round, placing, aiming: new Aiming(seat, this.settings) };
      for (const model of [hand.placing, hand.aiming]) model.subscribe(() => this.changed());
      this.#hands.set(seat, hand);
    }
    return hand;
  }
}
