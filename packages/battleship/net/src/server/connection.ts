import type { Duplex } from "node:stream";
import { RuleError, type Side } from "@flotilla/engine";
import type { WebSocket } from "ws";
import { NetError } from "../net-error.ts";
import {
  type ClientMessage,
  clientMessageSchema,
  HEARTBEAT_MS,
  makeMessage,
  PING_MS,
  parseMessage,
  type ServerMessage,
} from "../protocol.ts";
import type { Lobby } from "./lobby.ts";
import { Mutex } from "./mutex.ts";
import type { Peer, Room } from "./room.ts";

/** One client's connection. It validates incoming messages and passes them to the client's room. */
export class Connection implements Peer {
  #seat: { readonly room: Room; readonly side: Side } | undefined;
  #allowance: number;
  #lastMessageAt = performance.now();
  #answeredPing = true;
  readonly #mutex = new Mutex();
  readonly #heartbeats = setInterval(() => this.#beat(), HEARTBEAT_MS);

  constructor(
    readonly socket: WebSocket,
    /** The TCP stream underneath the WebSocket. */
    readonly stream: Duplex,
    readonly visitor: string,
    readonly lobby: Lobby,
    readonly warn: (message: string) => void,
  ) {
    this.#allowance = lobby.limits.messagesPerSecond;
    const deadline = setTimeout(() => this.#seat ?? socket.terminate(), lobby.limits.arrivalMs);
    // Each socket has its own timer, because pinging thousands at once would delay moves.
    const pings = setInterval(() => this.#ping(), PING_MS);
    socket.on("message", (data) => {
      this.#spendAllowance();
      if (this.#isOpen) this.#mutex.take(() => this.#receive(String(data)));
    });
    socket.on("ping", () => this.#spendAllowance());
    socket.on("pong", () => {
      this.#answeredPing = true;
    });
    // ws closes the socket after an error, such as a message that is too long.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(deadline);
      clearInterval(pings);
      clearInterval(this.#heartbeats);
      this.#mutex.take(async () => {
        if (!this.#seat) return;
        await this.#seat.room.release(this);
        lobby.leave(this.#seat.room);
      });
    });
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > this.lobby.limits.unsentBytes) {
      this.socket.terminate();
      return;
    }
    // Writes are most of the server's work, so corking sends a move's view and its reply in one write.
    this.stream.cork();
    process.nextTick(() => this.stream.uncork());
    this.socket.send(makeMessage(message));
    // Any message shows that the server is there, so a heartbeat is due only after a silence.
    this.#heartbeats.refresh();
  }

  dismiss(reason: string): void {
    this.send({ type: "goodbye", reason });
    this.socket.close();
    // An interrupted server exits before the next tick, so the goodbye is flushed now.
    while (this.stream.writableCorked) this.stream.uncork();
  }

  /** A web page can't see WebSocket pings, so it gets an ordinary message as its heartbeat. */
  #beat(): void {
    if (this.#seat) this.send({ type: "heartbeat", nextInMs: HEARTBEAT_MS });
  }

  /** Drops a client that has gone silent. */
  #ping(): void {
    if (!this.#answeredPing) {
      this.socket.terminate();
      return;
    }
    this.#answeredPing = false;
    this.socket.ping();
  }

  #spendAllowance(): void {
    const { messagesPerSecond } = this.lobby.limits;
    const now = performance.now();
    this.#allowance =
      Math.min(
        messagesPerSecond,
        this.#allowance + ((now - this.#lastMessageAt) / 1000) * messagesPerSecond,
      ) - 1;
    this.#lastMessageAt = now;
    if (this.#allowance < 0 && this.#isOpen)
      this.dismiss(`That was more than ${messagesPerSecond} messages a second.`);
  }

  get #isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  async #receive(text: string): Promise<void> {
    if (!this.#isOpen) return;
    let message: ClientMessage | undefined;
    try {
      message = parseMessage(clientMessageSchema, text);
      await this.#handle(message);
    } catch (error) {
      const reason = this.#reasonFor(error);
      if (message?.type === "act" && this.#seat) this.send({ type: "refused", id: message.id, reason });
      else this.dismiss(reason);
    }
  }

  async #handle(message: ClientMessage): Promise<void> {
    if (message.type === "act") {
      if (!this.#seat) throw new NetError("Take a seat first.");
      this.send(await this.#seat.room.act(this.#seat.side, message));
      return;
    }
    if (this.#seat) throw new NetError("This connection has a seat already.");
    const { lobby } = this;
    if (message.type === "look") {
      this.send({
        type: "rooms",
        rooms: message.rooms.flatMap(({ room, tokens }) => lobby.summarise(room, tokens) ?? []),
      });
      return this.socket.close();
    }
    const room =
      message.type === "create" ? await lobby.create(message.rules, this.visitor) : lobby.enter(message.room);
    try {
      this.#seat = { room, side: await room.admit(this, message) };
    } catch (error) {
      lobby.leave(room);
      throw error;
    }
    this.#beat();
  }

  /**
   * An internal error may hold file names, so it goes to the server's log and the client gets a general
   * message.
   */
  #reasonFor(error: unknown): string {
    if (error instanceof RuleError || error instanceof NetError) return error.message.replace(/\p{C}/gu, "?");
    this.warn(`A player's request failed: ${(error as Error).message}`);
    return "The server could not store that, so it was not done. Try again.";
  }
}
