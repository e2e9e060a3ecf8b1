import { CLASSIC, type Rules } from "@flotilla/engine";
import { type Action, Observable, type Seat, type SeatView } from "@flotilla/session";
import { NetError } from "../net-error.ts";
import { type ClientMessage, newSecret, type ServerMessage } from "../protocol.ts";
import { Channel, type SocketFactory } from "./channel.ts";
import { inviteLink, type Link, socketAddress } from "./link.ts";

/** Actions are spaced out so that a computer player stays well within the server's rate limit. */
const LEAST_MS_BETWEEN_ACTIONS = 20;

export interface SeatRequest extends Link {
  /** The rules for a new room. A room is created when `room` is missing. */
  readonly rules?: Rules;
  readonly name?: string;
  /** The token of a seat to return to. Without a token, a free seat is taken. */
  readonly token?: string;
  /** How long to keep trying after the connection is lost. By default 10. */
  readonly patienceMinutes?: number;
  readonly socketFactory: SocketFactory;
}

interface Unanswered {
  readonly message: ClientMessage;
  resolve(): void;
  reject(error: Error): void;
}

/** A seat in a game on a server. It reconnects by itself, and resends any unanswered actions. */
export class RemoteSeat extends Observable implements Seat {
  readonly #request: SeatRequest;
  readonly #channel: Channel;

  readonly #unanswered = new Map<number, Unanswered>();
  #room: string | undefined;
  readonly #token: string;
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
    this.#channel = new Channel(
      request.socketFactory,
      socketAddress(request.server),
      {
        opened: () => this.#introduce(),
        received: (message) => this.#receive(message),
        dropped: () => {
          this.#isSeated = false;
          this.#view &&= { ...this.#view, link: "reconnecting" };
          this.changed();
        },
        failed: (error) => this.#lose(error),
      },
      request.patienceMinutes,
    );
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
    this.#lose(new NetError(reason));
  }

  #lose(error: NetError): void {
    this.#lost ??= error;
    this.#channel.close();
    for (const { reject } of this.#unanswered.values()) reject(this.#lost);
    this.#unanswered.clear();
    this.changed();
  }

  #introduce(): void {
    const { rules = CLASSIC, name } = this.#request;
    const arrival = { token: this.#token, name };
    this.#channel.send(
      this.#room ? { type: "join", room: this.#room, ...arrival } : { type: "create", rules, ...arrival },
    );
  }

  #receive(message: ServerMessage): void {
    if (message.type === "seated") {
      this.#room = message.room;
      this.#isSeated = true;
      for (const unanswered of this.#unanswered.values()) this.#channel.send(unanswered.message);
    } else if (message.type === "view") {
      this.#view = message.view;
      this.changed();
    } else if (message.type === "goodbye") {
      this.leave(message.reason);
    } else if ("id" in message) {
      const unanswered = this.#unanswered.get(message.id);
      this.#unanswered.delete(message.id);
      if (message.type === "refused") unanswered?.reject(new NetError(message.reason));
      else unanswered?.resolve();
    }
  }
}
