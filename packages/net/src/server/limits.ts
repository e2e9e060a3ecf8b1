const HOUR_MS = 3_600_000;

export const LIMITS = {
  /** The longest honest message, a layout of 100 ships, is about 4 KB. */
  messageBytes: 16 * 1024,
  messagesASecond: 100,
  connections: 5000,
  rooms: 5000,
  gamesARoom: 200,
  /** What may be waiting to go out to a client that has stopped reading. */
  unsentBytes: 1024 * 1024,
  /** How long a connection may go without taking a seat. */
  arrivalMs: 10_000,
  /** How long a room lasts with nobody in it: one whose second seat was never taken, and any other. */
  unansweredRoomMs: 6 * HOUR_MS,
  abandonedRoomMs: 7 * 24 * HOUR_MS,
};

export type Limits = typeof LIMITS;
