import { type GameRecord, type Layout, layoutProblem, type Square, sameSquare } from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { AimModel, type AimSettings } from "./aim-model.ts";
import { seatSeed } from "./computer.ts";
import { Observable } from "./observable.ts";
import { PlacementModel } from "./placement-model.ts";
import { ReviewModel } from "./review-model.ts";
import type { Seat, SeatView } from "./seat.ts";

export interface SessionSettings extends AimSettings {
  /** One seat, or two in hot seat, where two people share the screen. */
  readonly seats: readonly Seat[];
  /** The seed for placing ships at random. */
  readonly seed: string;
  /** Messages to show as the game begins. */
  readonly greeting?: readonly string[];
  /** The link that a friend opens to join the game. */
  readonly invitation?: string;
  /** Called once for each game that ends. */
  onEnd?(view: SeatView): void;
  close?(): unknown;
}

/** Ships placed or squares picked on the screen, but not yet sent to the game. */
export interface Draft {
  readonly placed?: Layout;
  readonly picked: readonly Square[];
  readonly showsHeat: boolean;
}

/** Whether the player has something to do or to see now. */
export function needsAttention({ layout, shotsDue, end }: SeatView): boolean {
  return layout === undefined || shotsDue > 0 || end !== undefined;
}

/**
 * The games played at one screen, against any kind of opponent. It notifies its listeners when any of its
 * seats or models changes.
 */
export class Session extends Observable {
  readonly #models = new Map<Seat, { round: number; placing: PlacementModel; aiming: AimModel }>();

  constructor(readonly settings: SessionSettings) {
    super();
    const [first] = settings.seats;
    let lastEnded = first.view.end && first.view.round;
    first.subscribe(() => {
      const { end, round } = first.view;
      if (end && round !== lastEnded) settings.onEnd?.(first.view);
      lastEnded = end ? round : lastEnded;
      this.changed();
    });
  }

  get isHotSeat(): boolean {
    return this.settings.seats.length > 1;
  }

  /** The seat whose player should be at the screen: at the end of a game, the winner's. */
  get active(): Seat {
    const { seats } = this.settings;
    return seats.find(({ view }) => view.end?.won ?? needsAttention(view)) ?? seats[0];
  }

  /** In hot seat, the name of this seat's player. It is read from the other seat's view, as `opponent`. */
  nameAt(seat: Seat): string | undefined {
    return this.settings.seats.find((other) => other !== seat)?.view.opponent;
  }

  /** The placement and aim models are new for each game. */
  placingAt(seat: Seat): PlacementModel {
    return this.#modelsAt(seat).placing;
  }

  aimingAt(seat: Seat): AimModel {
    return this.#modelsAt(seat).aiming;
  }

  confirmFleet(seat: Seat): Promise<void> {
    return this.placingAt(seat).send((layout) => seat.act({ type: "place", layout }));
  }

  /** One draft for each seat. */
  get drafts(): Draft[] {
    return this.settings.seats.map((seat) => {
      const { placing, aiming } = this.#modelsAt(seat);
      return {
        placed: placing.isComplete && !seat.view.layout ? placing.placed : undefined,
        picked: aiming.picked,
        showsHeat: aiming.showsHeat,
      };
    });
  }

  /** Restores saved drafts, skipping whatever is no longer legal. */
  restore(drafts: readonly Draft[]): void {
    for (const [index, seat] of this.settings.seats.slice(0, drafts.length).entries()) {
      const [{ placed, picked, showsHeat }, { placing, aiming }, { rules, shots, shotsDue }] = [
        drafts[index],
        this.#modelsAt(seat),
        seat.view,
      ];
      if (placed && !layoutProblem(rules, placed)) placing.load(placed);
      const isUnfired = !picked.some((square) => shots.some((shot) => sameSquare(shot, square)));
      if (isUnfired && picked.length <= shotsDue) aiming.pick(...picked);
      // If the AI can't be loaded, the map goes off again.
      if (showsHeat) aiming.toggleHeat().catch(() => {});
    }
  }

  async offerRematch(): Promise<void> {
    for (const seat of this.settings.seats) await seat.act({ type: "rematch" });
  }

  async review(record: GameRecord, seat: Seat): Promise<ReviewModel> {
    const { aiWorker } = this.settings;
    const reviewing = new ReviewModel(record, await aiWorker.gradeShots(record), seat.view.side, aiWorker);
    reviewing.subscribe(() => this.changed());
    return reviewing;
  }

  async close(): Promise<void> {
    await this.settings.close?.();
  }

  #modelsAt(seat: Seat): { placing: PlacementModel; aiming: AimModel } {
    const { rules, round } = seat.view;
    let models = this.#models.get(seat);
    if (models?.round !== round) {
      const placing = new PlacementModel(
        rules,
        new Random(seatSeed(this.settings.seed, seat.view), "placing"),
      );
      models = { round, placing, aiming: new AimModel(seat, this.settings) };
      for (const model of [models.placing, models.aiming]) model.subscribe(() => this.changed());
      this.#models.set(seat, models);
    }
    return models;
  }
}
