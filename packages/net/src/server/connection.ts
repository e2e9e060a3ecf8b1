import { RuleError, type Side } from "@flotilla/engine";
import type { WebSocket } from "ws";
import { NetError } from "../net-error.ts";
import {
  type ClientMessage,
  clientMessageSchema,
  HEARTBEAT_MS,
  makeMessage,
  parseMessage,
  QUICK_HEARTBEAT_MS,
  type ServerMessage,
} from "../protocol.ts";
import type { Lobby } from "./lobby.ts";
import type { Peer, Room } from "./room.ts";
import { Turns } from "./turns.ts";

/** One client's socket: it checks what arrives, and passes it to the client's room. */
export class Connection implements Peer {
  #seat: { readonly room: Room; readonly side: Side } | undefined;
  #allowance: number;
  #lastMessageAt = performance.now();
  #answeredPing = true;
  #quickBeat: ReturnType<typeof setInterval> | undefined;
  readonly #turns = new Turns();

  constructor(
    readonly socket: WebSocket,
    readonly lobby: Lobby,
    readonly warn: (message: string) => void,
  ) {
    this.#allowance = lobby.limits.messagesASecond;
    const deadline = setTimeout(() => this.#seat ?? socket.terminate(), lobby.limits.arrivalMs);
    // Each socket keeps its own time, since a beat for thousands at once would hold moves up.
    const heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
    socket.on("message", (data) => {
      this.#spendAllowance();
      if (this.#isOpen) this.#turns.take(() => this.#receive(String(data)));
    });
    socket.on("ping", () => this.#spendAllowance());
    socket.on("pong", () => {
      this.#answeredPing = true;
    });
    // ws closes the socket after an error, such as a message that is too long.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(deadline);
      clearInterval(heartbeat);
      clearInterval(this.#quickBeat);
      this.#turns.take(() => this.#seat?.room.release(this));
    });
  }

  send(message: ServerMessage): void {
    if (this.socket.bufferedAmount > this.lobby.limits.unsentBytes) this.socket.terminate();
    else this.socket.send(makeMessage(message));
  }

  dismiss(reason: string): void {
    this.send({ type: "goodbye", reason });
    this.socket.close();
  }

  /** Drops a client that has gone silent. Pages can't see pings, so they get a message as well. */
  #beat(): void {
    if (!this.#answeredPing) {
      this.socket.terminate();
      return;
    }
    this.#answeredPing = false;
    this.socket.ping();
    this.send({ type: "heartbeat" });
  }

  #spendAllowance(): void {
    const { messagesASecond } = this.lobby.limits;
    const now = performance.now();
    this.#allowance =
      Math.min(messagesASecond, this.#allowance + ((now - this.#lastMessageAt) / 1000) * messagesASecond) - 1;
    this.#lastMessageAt = now;
    if (this.#allowance < 0 && this.#isOpen)
      this.dismiss(`That was more than ${messagesASecond} messages a second.`);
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
    const room =
      message.type === "create" ? await this.lobby.create(message.rules) : this.lobby.find(message.room);
    this.#seat = { room, side: await room.admit(this, message) };
    if (!message.quickHeartbeat || !this.#isOpen) return;
    const beat = (): void => this.send({ type: "heartbeat", nextInMs: QUICK_HEARTBEAT_MS });
    this.#quickBeat = setInterval(beat, QUICK_HEARTBEAT_MS);
    beat();
  }

  /** The server's own troubles, with their file names, are for its keeper and not for a client. */
  #reasonFor(error: unknown): string {
    if (error instanceof RuleError || error instanceof NetError) return error.message.replace(/\p{C}/gu, "?");
    this.warn(`A move could not be stored: ${(error as Error).message}`);
    return "The server could not store that, so it was not done. Try again.";
  }
}
