import { NetError, NO_SUCH_GAME, ROOM_IS_FULL, Unreachable } from "../net-error.ts";
import { MAX_ROOMS_PER_LOOK, type RoomSummary, type SeatSummary } from "../protocol.ts";
import { Channel, type SocketFactory } from "./channel.ts";
import { socketAddress } from "./link.ts";

export interface HeldRoom {
  readonly room: string;
  /** The tokens of the seats that were taken from this device. */
  readonly tokens: readonly string[];
}

function lookOnce(
  socketFactory: SocketFactory,
  server: string,
  held: readonly HeldRoom[],
): Promise<RoomSummary[]> {
  return new Promise((resolve, reject) => {
    const fail = (error: NetError): void => {
      channel.close();
      reject(error);
    };
    const channel = new Channel(socketFactory, socketAddress(server), {
      opened: () =>
        channel.send({
          type: "look",
          rooms: held.map(({ room, tokens }) => ({ room, tokens: [...tokens] })),
        }),
      received(message) {
        if (message.type === "goodbye") fail(new NetError(message.reason));
        if (message.type !== "rooms") return;
        channel.close();
        resolve(message.rooms);
      },
      dropped: () => fail(new Unreachable("The connection was lost. Try again.")),
      failed: fail,
    });
  });
}

/** Asks for the status of these rooms, without taking a seat. A room that no longer exists is left out. */
export async function lookAtRooms(
  socketFactory: SocketFactory,
  server: string,
  held: readonly HeldRoom[],
): Promise<RoomSummary[]> {
  const rooms: RoomSummary[] = [];
  for (let start = 0; start < held.length; start += MAX_ROOMS_PER_LOOK)
    rooms.push(...(await lookOnce(socketFactory, server, held.slice(start, start + MAX_ROOMS_PER_LOOK))));
  return rooms;
}

/** Throws unless the room has a free seat, or one that this device holds. */
export async function lookAtRoom(
  socketFactory: SocketFactory,
  server: string,
  held: HeldRoom,
): Promise<RoomSummary> {
  const [room] = await lookAtRooms(socketFactory, server, [held]);
  if (!room) throw new NetError(NO_SUCH_GAME);
  if (room.isCalledOff) throw new NetError("This game was called off.");
  if (room.isFull && room.seats.length === 0) throw new NetError(ROOM_IS_FULL);
  return room;
}

/**
 * The seat to resume, without asking, when the link is opened on this device. It is `undefined` if the device
 * holds no seat or both, or if the host is already connected and the other seat is free.
 */
export function obviousSeat({ seats, isFull }: RoomSummary): SeatSummary | undefined {
  return seats.length === 1 && (isFull || !seats[0].isConnected) ? seats[0] : undefined;
}

/** How a seat is named when the user must choose between two. */
export function seatLabel({ name, opponent, side }: SeatSummary): string {
  return name === opponent ? `${name}, who ${side === 0 ? "sent" : "got"} the link` : name;
}
