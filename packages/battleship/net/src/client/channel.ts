import { NetError, Unreachable } from "../net-error.ts";
import {
  type ClientMessage,
  makeMessage,
  PING_MS,
  parseMessage,
  type ServerMessage,
  serverMessageSchema,
} from "../protocol.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
const FIRST_ANSWER_MS = 10_000;
const BEATS_MISSED = 2.5;
const NO_ANSWER = "No game server answers at that address. It may have stopped, or the address may be wrong.";

/** The methods that a browser's WebSocket and the `ws` package's WebSocket have in common. */
export interface Socket {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export interface SocketFactory {
  open(address: string): Socket;
  /** Why the socket failed to open, or `undefined` if the platform gives no specific reason. */
  explainFailure(address: string): Promise<string | undefined>;
}

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  dropped(): void;
  /** Called when the channel gives up and will not reconnect. */
  failed(error: NetError): void;
}

/**
 * A connection to the server that reconnects by itself, once it has connected at least once. The reconnecting
 * sockets on npm aren't used because they can't tell a dead connection from a quiet game, and they hide why
 * the first attempt failed.
 */
export class Channel {
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasWorked = false;
  #retries = 0;
  /** When the connection was lost, by `performance.now()`. */
  #lostAt = 0;
  #heartbeatMs = PING_MS;

  constructor(
    readonly socketFactory: SocketFactory,
    readonly address: string,
    readonly listener: Listener,
    /** How long to keep trying after the connection is lost. */
    readonly patienceMinutes = 10,
  ) {
    this.#connect();
  }

  send(message: ClientMessage): void {
    this.#socket?.send(makeMessage(message));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #connect(): void {
    const socket = this.socketFactory.open(this.address);
    this.#heartbeatMs = PING_MS;
    this.#socket = socket;
    const ifCurrent = (handle: () => void): void => {
      if (this.#socket === socket) handle();
    };
    socket.addEventListener("open", () => ifCurrent(() => this.listener.opened()));
    socket.addEventListener("message", ({ data }) => ifCurrent(() => this.#receive(String(data))));
    socket.addEventListener("close", () => ifCurrent(() => this.#retry()));
    // A `close` event always follows an error, so the failure is handled there.
    socket.addEventListener("error", () => {});
    this.#after(FIRST_ANSWER_MS, () => this.#retry());
  }

  #receive(text: string): void {
    let message: ServerMessage;
    try {
      message = parseMessage(serverMessageSchema, text);
    } catch (error) {
      const problem = (error as Error).message.replace(/\p{C}/gu, "?");
      this.listener.failed(new NetError(`The server's message makes no sense. ${problem}`));
      return;
    }
    this.#hasWorked = true;
    this.#retries = 0;
    if (message.type === "heartbeat") this.#heartbeatMs = message.nextInMs ?? this.#heartbeatMs;
    this.#after(BEATS_MISSED * this.#heartbeatMs, () => this.#retry());
    this.listener.received(message);
  }

  #retry(): void {
    this.close();
    if (this.#retries === 0) this.#lostAt = performance.now();
    if (!this.#hasWorked) {
      this.socketFactory
        .explainFailure(this.address)
        .then((cause) => this.listener.failed(cause ? new NetError(cause) : new Unreachable(NO_ANSWER)));
    } else if (performance.now() - this.#lostAt > this.patienceMinutes * 60_000) {
      this.listener.failed(
        new Unreachable(
          `The server has been out of reach for ${this.patienceMinutes} minutes. Open the link again to go on.`,
        ),
      );
    } else {
      this.#after(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#retries++), () => this.#connect());
      this.listener.dropped();
    }
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
