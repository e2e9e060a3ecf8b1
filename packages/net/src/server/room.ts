import { hash } from "node:crypto";
import { otherSide, type Rules, rulesVersion, type Side } from "@flotilla/engine";
import { type Action, newTable, Table } from "@flotilla/play";
import { NetError } from "../net-error.ts";
import type { ClientMessage, ServerMessage } from "../protocol.ts";
import type { Entry, Journal } from "./journal.ts";
import { LIMITS } from "./limits.ts";
import { Turns } from "./turns.ts";

const SIDES: readonly Side[] = [0, 1];
const DEFAULT_NAMES = ["Host", "Guest"];

/** A connected player. */
export interface Peer {
  send(message: ServerMessage): void;
  dismiss(reason: string): void;
}

interface Arrival {
  readonly token: string;
  readonly formerTokens?: readonly string[];
  readonly name?: string;
  readonly rulesVersion: number;
}

const hashOf = (token: string): string => hash("sha256", token);

/**
 * A table with two seats that people can take, leave and come back to. Only it knows the layouts.
 * Changes take turns, and each waits for the disk, so nobody sees what a power cut could take back.
 */
export class Room {
  /** When someone was last here, in milliseconds since 1970. */
  lastUsed = Date.now();
  #table: Table;
  readonly #turns = new Turns();
  readonly #tokenHashes: string[] = [];
  readonly #peers: (Peer | undefined)[] = [];

  /** Replays the past entries, and writes all later ones to the journal. */
  constructor(
    readonly id: string,
    rules: Rules,
    readonly journal?: Journal,
    past: readonly Entry[] = [],
  ) {
    this.#table = new Table(newTable(rules, "", [{ name: DEFAULT_NAMES[0] }, { name: DEFAULT_NAMES[1] }]));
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

  /** Gives the peer its own seat back, or else a free one. */
  async admit(peer: Peer, arrival: Arrival): Promise<Side> {
    if (arrival.rulesVersion < rulesVersion(this.#table.state.rules))
      throw new NetError(
        "This game has rules that your Flotilla doesn't know. Upgrade it, or open the link in a browser.",
      );
    return this.#turns.take(() => this.#admit(peer, arrival));
  }

  release(peer: Peer): Promise<void> {
    return this.#turns.take(() => {
      if (!this.#peers.includes(peer)) return;
      this.#peers[this.#peers.indexOf(peer)] = undefined;
      this.lastUsed = Date.now();
      this.#sendViews();
    });
  }

  /** Resolves with the answer for the sender, or rejects with the reason for a refusal. */
  act(side: Side, message: ClientMessage & { type: "act" }): Promise<ServerMessage> {
    return this.#turns.take(() => this.#act(side, message));
  }

  /** Deletes what is stored of the room. */
  discard(): void {
    this.journal?.remove();
  }

  async #admit(peer: Peer, { token, formerTokens = [], name }: Arrival): Promise<Side> {
    const seatOf = (held: string): Side | undefined =>
      SIDES.find((side) => this.#tokenHashes[side] === hashOf(held));
    const former = formerTokens.filter((held) => seatOf(held) !== undefined);
    const vacated = former.find((held) => !this.#peers[seatOf(held) as Side]);
    const used = seatOf(token) !== undefined ? token : (vacated ?? (this.isFull ? former[0] : token));
    if (used === undefined)
      throw new NetError(
        "Both seats in this game are taken. If one is yours, open the link where you played before. If not, ask for a new link.",
      );

    const side = seatOf(used) ?? (this.#tokenHashes.length as Side);
    if (side === this.#tokenHashes.length) {
      const claim = { side, tokenHash: hashOf(used), name: name ?? DEFAULT_NAMES[side] };
      await this.journal?.append(claim);
      this.#claim(claim);
    }
    this.#peers[side]?.dismiss(
      "Your seat was opened somewhere else. Play on there, or open the link here again to take it back.",
    );
    this.#peers[side] = peer;
    peer.send({ type: "seated", room: this.id, token: used });
    this.#sendViews();
    return side;
  }

  async #act(
    side: Side,
    { id, round, move, action }: ClientMessage & { type: "act" },
  ): Promise<ServerMessage> {
    if (this.#isStale(side, round, move, action)) return { type: "stale", id };
    if (action.type === "rematch" && round >= LIMITS.gamesARoom) {
      throw new NetError(`A room lasts for ${LIMITS.gamesARoom} games. Start a new one.`);
    }
    const before = this.#table.state;
    this.#table.act(side, action);
    await this.journal?.append({ side, action }).catch((error) => {
      this.#table = new Table(before);
      throw error;
    });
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
    this.#table = new Table({ ...state, seats: [first, second] });
    this.#tokenHashes[entry.side] = entry.tokenHash;
  }

  #sendViews(): void {
    for (const side of SIDES) {
      const link = this.#peers[otherSide(side)] ? "connected" : this.isFull ? "opponent-away" : "waiting";
      this.#peers[side]?.send({ type: "view", view: { ...this.#table.view(side), link } });
    }
  }
}
