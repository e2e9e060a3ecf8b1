import { hash } from "node:crypto";
import { otherSide, type Rules, type Side } from "@flotilla/engine";
import { type Action, GameTable, newTable } from "@flotilla/session";
import { NetError, ROOM_IS_FULL } from "../net-error.ts";
import type { ClientMessage, RoomSummary, SeatSummary, ServerMessage } from "../protocol.ts";
import { statusOf } from "../seat-status.ts";
import type { Entry, Journal } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import { Mutex } from "./mutex.ts";

const SIDES: readonly Side[] = [0, 1];
const DEFAULT_NAMES = ["Host", "Guest"];

/** A connected player. */
export interface Peer {
  send(message: ServerMessage): void;
  dismiss(reason: string): void;
}

interface Arrival {
  readonly token: string;
  readonly name?: string;
}

const hashOf = (token: string): string => hash("sha256", token);

/**
 * A game table with two seats that people can take, leave and return to. Changes are made one at a time, and
 * each is written to disk before any player is told, so a power cut never undoes a move that a player has
 * seen.
 */
export class Room {
  /** When someone was last here, in milliseconds since 1970. */
  visitedAt: number;
  #table: GameTable;
  readonly #mutex = new Mutex();
  readonly #tokenHashes: string[] = [];
  readonly #peers: (Peer | undefined)[] = [];

  /** Replays the past entries, and writes all later ones to the journal. */
  constructor(
    readonly id: string,
    rules: Rules,
    readonly journal?: Journal,
    past: readonly Entry[] = [],
  ) {
    this.#table = new GameTable(
      newTable(rules, "", [{ name: DEFAULT_NAMES[0] }, { name: DEFAULT_NAMES[1] }]),
    );
    this.visitedAt = journal?.visitedAt ?? Date.now();
    for (const entry of past) {
      if ("action" in entry) this.#table.act(entry.side, entry.action);
      else this.#claim(entry);
    }
  }

  get isEmpty(): boolean {
    return !this.#peers.some(Boolean);
  }

  get isFull(): boolean {
    return this.#tokenHashes.length === SIDES.length;
  }

  /** Gives the peer the seat that matches its token, or else a free seat. */
  admit(peer: Peer, arrival: Arrival): Promise<Side> {
    return this.#mutex.take(() => this.#admit(peer, arrival));
  }

  release(peer: Peer): Promise<void> {
    return this.#mutex.take(() => {
      if (!this.#peers.includes(peer)) return;
      this.#peers[this.#peers.indexOf(peer)] = undefined;
      this.noteVisit();
      this.#sendViews();
    });
  }

  /** Resolves with the answer for the sender, or rejects with the reason for a refusal. */
  act(side: Side, message: ClientMessage & { type: "act" }): Promise<ServerMessage> {
    return this.#mutex.take(() => this.#act(side, message));
  }

  noteVisit(): void {
    this.visitedAt = Date.now();
    try {
      if (this.journal) this.journal.visitedAt = this.visitedAt;
    } catch {
      // Safe to ignore: the next move will fail to be written too, and that failure is reported.
    }
  }

  /** The details that anyone with the link may see, plus the status of the seats that `tokens` hold. */
  summary(tokens: readonly string[], endsAt: number): RoomSummary {
    const { rules, seats } = this.#table.state;
    const isCalledOff = this.#table.calledOffBy !== undefined;
    const held = tokens.flatMap((token): SeatSummary[] => {
      const side = this.#seatOf(token);
      if (side === undefined) return [];
      const view = this.#table.view(side);
      return [
        {
          token,
          side,
          name: seats[side].name,
          opponent: this.isFull ? view.opponent : undefined,
          isConnected: this.#peers[side] !== undefined,
          round: view.round,
          status: isCalledOff ? "called-off" : statusOf(view),
        },
      ];
    });
    return {
      room: this.id,
      rules,
      host: seats[0].name,
      isFull: this.isFull,
      isCalledOff,
      endsAt,
      seats: held,
    };
  }

  #seatOf(token: string): Side | undefined {
    return SIDES.find((side) => this.#tokenHashes[side] === hashOf(token));
  }

  get #calledOffWords(): string | undefined {
    const side = this.#table.calledOffBy;
    return side === undefined ? undefined : `${this.#table.state.seats[side].name} called this game off.`;
  }

  async #admit(peer: Peer, { token, name }: Arrival): Promise<Side> {
    if (this.#calledOffWords) throw new NetError(this.#calledOffWords);
    if (this.isFull && this.#seatOf(token) === undefined) throw new NetError(ROOM_IS_FULL);
    const side = this.#seatOf(token) ?? (this.#tokenHashes.length as Side);
    this.noteVisit();
    if (side === this.#tokenHashes.length) {
      const claim = { side, tokenHash: hashOf(token), name: name ?? DEFAULT_NAMES[side] };
      await this.journal?.append(claim);
      this.#claim(claim);
    }
    this.#peers[side]?.dismiss(
      "Your seat was opened somewhere else. Play on there, or open the link here again to take it back.",
    );
    this.#peers[side] = peer;
    peer.send({ type: "seated", room: this.id, token });
    this.#sendViews();
    return side;
  }

  async #act(
    side: Side,
    { id, round, move, action }: ClientMessage & { type: "act" },
  ): Promise<ServerMessage> {
    if (this.#isStale(side, round, move, action)) return { type: "stale", id };
    if (action.type === "rematch" && round >= LIMITS.gamesPerRoom) {
      throw new NetError(`A room lasts for ${LIMITS.gamesPerRoom} games. Start a new one.`);
    }
    const before = this.#table.state;
    this.#table.act(side, action);
    await this.journal?.append({ side, action }).catch((error) => {
      this.#table = new GameTable(before);
      throw error;
    });
    if (this.#calledOffWords) this.#peers[otherSide(side)]?.dismiss(this.#calledOffWords);
    this.#sendViews();
    return { type: "done", id };
  }

  #isStale(side: Side, round: number, move: number, { type }: Action): boolean {
    const now = this.#table.view(side);
    const isDone = {
      place: now.layout !== undefined,
      fire: move !== now.move,
      resign: now.end !== undefined,
      rematch: now.end?.rematch.own,
      decline: !now.end?.rematch.own && !now.end?.rematch.opponent,
    };
    return round !== now.round || isDone[type] === true;
  }

  #claim(entry: Exclude<Entry, { action: Action }>): void {
    const { state } = this.#table;
    const [first, second] = state.seats.with(entry.side, { name: entry.name });
    this.#table = new GameTable({ ...state, seats: [first, second] });
    this.#tokenHashes[entry.side] = entry.tokenHash;
  }

  #sendViews(): void {
    for (const side of SIDES) {
      const link = this.#peers[otherSide(side)] ? "connected" : this.isFull ? "opponent-away" : "waiting";
      // `link` comes before the spread for speed: after it, V8 would make a new hidden class for every view.
      this.#peers[side]?.send({ type: "view", view: { link, ...this.#table.view(side) } });
    }
  }
}
