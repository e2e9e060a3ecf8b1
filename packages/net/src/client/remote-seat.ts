import { CLASSIC, makeFleet, RULES_VERSION, type Rules, rulesVersion } from "@flotilla/engine";
import { type Action, Observable, type Seat, type SeatView } from "@flotilla/play";
import { NetError } from "../net-error.ts";
import { type ClientMessage, newSecret, type ServerMessage } from "../protocol.ts";
import { Channel, type Dialler } from "./channel.ts";
import { inviteLink, type Link, socketAddress } from "./link.ts";

/** A computer player holds back to this pace, which is well within the server's limit. */
const LEAST_MS_BETWEEN_ACTIONS = 20;

const UPGRADE_SERVER = "That server is too old for these rules. Its keeper should upgrade Flotilla.";

export interface SeatRequest extends Link {
  /** For a new room, which is made when the link names none. */
  readonly rules?: Rules;
  readonly name?: string;
  /** The token of a seat that is certainly this player's, as after a page reload. */
  readonly token?: string;
  /** Tokens of seats taken in this room from this device, which might be in use by the other player. */
  readonly formerTokens?: readonly string[];
  /** Whether a person is at this seat, who should soon learn that the line has gone silent. */
  readonly isWatched?: boolean;
  readonly dialler: Dialler;
}

interface Unanswered {
  readonly message: ClientMessage;
  resolve(): void;
  reject(error: Error): void;
}

/** A seat at a server's table. It reconnects by itself, and sends again whatever went unanswered. */
export class RemoteSeat extends Observable implements Seat {
  readonly #request: SeatRequest;
  readonly #channel: Channel;

  readonly #unanswered = new Map<number, Unanswered>();
  #room: string | undefined;
  #token: string;
  #view: SeatView | undefined;
  #lost: NetError | undefined;
  #isSeated = false;
  #nextId = 0;
  #nextActionAt = 0;

  /** Resolves once the seat has its first view. */
  static take(request: SeatRequest): Promise<RemoteSeat> {
    const seat = new RemoteSeat(request);
    return new Promise((resolve, reject) => {
      const unsubscribe = seat.subscribe(() => {
        if (seat.#view) resolve(seat);
        else if (seat.#lost) reject(seat.#lost);
        else return;
        unsubscribe();
      });
    });
  }

  private constructor(request: SeatRequest) {
    super();
    this.#request = request;
    this.#room = request.room;
    this.#token = request.token ?? newSecret();
    this.#channel = new Channel(request.dialler, socketAddress(request.server), {
      opened: () => this.#introduce(),
      received: (message) => this.#receive(message),
      dropped: () => {
        this.#isSeated = false;
        this.#view &&= { ...this.#view, link: "reconnecting" };
        this.changed();
      },
      failed: (reason) => this.leave(reason),
    });
  }

  get view(): SeatView {
    return this.#view as SeatView;
  }

  get lost(): NetError | undefined {
    return this.#lost;
  }

  get room(): string {
    return this.#room as string;
  }

  get token(): string {
    return this.#token;
  }

  get link(): string {
    return inviteLink(this.#request.server, this.room);
  }

  async act(action: Action): Promise<void> {
    const id = this.#nextId++;
    const message: ClientMessage = { type: "act", id, round: this.view.round, move: this.view.move, action };
    const wait = this.#nextActionAt - performance.now();
    this.#nextActionAt = performance.now() + Math.max(0, wait) + LEAST_MS_BETWEEN_ACTIONS;
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    if (this.#lost) throw this.#lost;
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { message, resolve, reject });
      if (this.#isSeated) this.#channel.send(message);
    });
  }

  leave(reason = "You left the game."): void {
    this.#lost ??= new NetError(reason);
    this.#channel.close();
    for (const { reject } of this.#unanswered.values()) reject(this.#lost);
    this.#unanswered.clear();
    this.changed();
  }

  #introduce(): void {
    const { rules = CLASSIC, name, formerTokens = [] } = this.#request;
    const arrival = {
      token: this.#token,
      name,
      rulesVersion: RULES_VERSION,
      quickHeartbeat: this.#request.isWatched,
    };
    this.#channel.send(
      this.#room
        ? { type: "join", room: this.#room, formerTokens: [...formerTokens], ...arrival }
        : { type: "create", rules, ...arrival },
    );
  }

  /** An older server ignores the rules that it doesn't know, and would deal another game than the one asked for. */
  #isOtherGame(dealt: Rules): boolean {
    const { room, rules } = this.#request;
    return (
      !room &&
      rules !== undefined &&
      (makeFleet(rules) !== makeFleet(dealt) || rules.salvoSize !== dealt.salvoSize)
    );
  }

  #receive(message: ServerMessage): void {
    if (message.type === "seated") {
      this.#room = message.room;
      this.#token = message.token;
      this.#isSeated = true;
      for (const unanswered of this.#unanswered.values()) this.#channel.send(unanswered.message);
    } else if (message.type === "view" && this.#isOtherGame(message.view.rules)) {
      this.leave(UPGRADE_SERVER);
    } else if (message.type === "view") {
      this.#view = message.view;
      this.changed();
    } else if (message.type === "goodbye") {
      const { rules = CLASSIC } = this.#request;
      this.leave(
        /^rules\b/.test(message.reason) && rulesVersion(rules) > 1 ? UPGRADE_SERVER : message.reason,
      );
    } else if (message.type !== "heartbeat") {
      const unanswered = this.#unanswered.get(message.id);
      this.#unanswered.delete(message.id);
      if (message.type === "refused") unanswered?.reject(new NetError(message.reason));
      else unanswered?.resolve();
    }
  }
}
