import type { Advice, Chances, PriorName } from "@flotilla/ai";
import { cellOf, type Labels, RuleError, type Square, sameSquare, squareName } from "@flotilla/engine";
import type { AiWorker } from "./ai-worker.ts";
import { Observable } from "./observable.ts";
import { targetMarks } from "./pictures.ts";
import { type Seat, shooterView } from "./seat.ts";

export interface AimSettings {
  readonly labels: Labels;
  readonly aiWorker: AiWorker;
  /** The prior that hints use. It is missing online, where hints would be unfair to the opponent. */
  readonly hints?: PriorName;
  /** Called when a seat's player uses a hint or the heat map. */
  onAid?(seat: Seat): void;
  /** Whether the game still counts in the user's progress. Using a hint or the heat map makes it false. */
  isCounted?(): boolean;
}

/** The heat map after this many shots. `known` is set once `chances` has resolved. */
interface Heat {
  readonly shots: number;
  readonly chances: Promise<Chances>;
  known?: Chances;
}

/** One player's aim in one game: the squares picked for the next move, the hint and the heat map. */
export class AimModel extends Observable {
  #picked: readonly Square[] = [];
  #sent: readonly Square[] = [];
  #hint: Advice | undefined;
  #showsHeat = false;
  #heat: Heat | undefined;

  constructor(
    readonly seat: Seat,
    readonly settings: AimSettings,
  ) {
    super();
  }

  get picked(): readonly Square[] {
    return this.#picked;
  }

  /** The squares that have been fired at but not yet answered, as on a slow connection. */
  get sent(): readonly Square[] {
    return this.#sent;
  }

  /** Whether the move has all its squares. */
  get isReady(): boolean {
    return this.#picked.length > 0 && this.#picked.length === this.seat.view.shotsDue;
  }

  /** The latest hint. It is cleared when the picked squares change. */
  get hint(): Advice | undefined {
    return this.#hint;
  }

  get showsHeat(): boolean {
    return this.#showsHeat && !this.seat.view.end;
  }

  /**
   * The heat map for the present position, or `undefined` while it is being worked out. Listeners are told
   * when it is ready.
   */
  get heat(): Chances | undefined {
    if (!this.showsHeat) return undefined;
    // A failure turns the map off, and the user is told why if they turn it on again.
    this.chances().catch(() => {});
    return this.#heat?.known;
  }

  chances(): Promise<Chances> {
    const { view } = this.seat;
    if (this.#heat?.shots === view.shots.length) return this.#heat.chances;
    const heat: Heat = {
      shots: view.shots.length,
      chances: this.settings.aiWorker.shipChances(shooterView(view), this.#noteAid()),
    };
    this.#heat = heat;
    heat.chances
      .then(
        (known) => {
          heat.known = known;
        },
        () => {
          if (this.#heat === heat) this.#showsHeat = false;
        },
      )
      .finally(() => this.changed());
    return heat.chances;
  }

  async toggleHeat(): Promise<void> {
    this.#noteAid();
    this.#showsHeat = !this.#showsHeat;
    this.#heat = undefined;
    this.changed();
    if (this.#showsHeat) await this.chances();
  }

  async askHint(): Promise<Advice> {
    const [prior, { view }, picked] = [this.#noteAid(), this.seat, this.#picked];
    this.#checkRoomFor(picked);
    const advice = await this.settings.aiWorker.advise(shooterView(view, picked), prior);
    if (this.#picked === picked && this.seat.view.move === view.move) this.#hint = advice;
    this.changed();
    return advice;
  }

  /** Adds squares to the move. Throws, and adds none, if a square is a repeat or the move has no room. */
  pick(...squares: readonly Square[]): void {
    const picked = [...this.#picked];
    for (const square of squares) {
      const name = squareName(square, this.settings.labels);
      const earlier = this.seat.view.shots.find((shot) => sameSquare(shot, square));
      if (earlier)
        throw new RuleError(
          `You already fired at ${name}: a ${earlier.outcome === "miss" ? "miss" : "hit"}.`,
        );
      if (picked.some((other) => sameSquare(other, square)))
        throw new RuleError(`${name} is already in this salvo.`);
      this.#checkRoomFor(picked);
      picked.push(square);
    }
    this.#setPicked(picked);
  }

  /** Handles a click or key press: fires a single shot at once, or toggles the square in a salvo. */
  async choose(square: Square): Promise<void> {
    const { view } = this.seat;
    if (view.rules.turn === "salvo") {
      const others = this.#picked.filter((other) => !sameSquare(other, square));
      return others.length < this.#picked.length ? this.#setPicked(others) : this.pick(square);
    }
    this.checkConnected();
    // A square known to be water is refused only for single shots, because a salvo may have more shots than
    // there are useful squares.
    if (targetMarks(view)[cellOf(view.rules, square)] === "clear")
      throw new RuleError(
        `No ship can be at ${squareName(square, this.settings.labels)}: it would touch another.`,
      );
    this.pick(square);
    return this.fire();
  }

  takeBack(): void {
    this.#setPicked(this.#picked.slice(0, -1));
  }

  /** Throws while offline, so that a move is refused at once and is not sent later, unexpectedly. */
  checkConnected(): void {
    if (this.seat.view.link === "reconnecting")
      throw new RuleError("That wasn't sent, since the connection is down. Try again once it is back.");
  }

  async fire(): Promise<void> {
    const squares = this.#picked;
    this.#sent = squares;
    this.#setPicked([]);
    try {
      await this.seat.act({ type: "fire", squares });
    } finally {
      this.#sent = [];
      this.changed();
    }
  }

  /** Marks the game as aided, and returns the prior that hints use. */
  #noteAid(): PriorName {
    if (!this.settings.hints) throw new RuleError("There are no hints over a network.");
    this.settings.onAid?.(this.seat);
    return this.settings.hints;
  }

  #checkRoomFor(picked: readonly Square[]): void {
    const { shotsDue, opponent } = this.seat.view;
    if (shotsDue === 0) throw new RuleError(`Wait for ${opponent}.`);
    if (this.#sent.length > 0) throw new RuleError("Your last shot is still on its way.");
    if (picked.length >= shotsDue) throw new RuleError(`This salvo has only ${shotsDue} shots.`);
  }

  #setPicked(picked: readonly Square[]): void {
    this.#picked = picked;
    this.#hint = undefined;
    this.changed();
  }
}
