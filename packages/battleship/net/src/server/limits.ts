import { LIFETIMES } from "../lifetimes.ts";

export const LIMITS = {
  /** The longest valid message, a layout of 100 ships, is about 4 KB. */
  messageBytes: 16 * 1024,
  messagesPerSecond: 100,
  connections: 5000,
  rooms: 200_000,
  gamesPerRoom: 200,
  /** The most data that may be queued for a client that has stopped reading. */
  unsentBytes: 1024 * 1024,
  /** How long a connection may go without taking a seat. */
  arrivalMs: 10_000,
  ...LIFETIMES,
  /**
   * How often expired rooms are deleted. The first deletion also waits this long, so that players can
   * reconnect after a restart.
   */
  upkeepMs: 600_000,
};

export type Limits = typeof LIMITS;
