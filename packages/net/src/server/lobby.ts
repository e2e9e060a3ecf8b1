import type { Rules } from "@flotilla/engine";
import { NetError } from "../net-error.ts";
import { newSecret } from "../protocol.ts";
import { Disk } from "./disk.ts";
import { Journal } from "./journal.ts";
import type { Limits } from "./limits.ts";
import { Room } from "./room.ts";

/** All the rooms of a server. With a folder, they outlast the process. */
export class Lobby {
  readonly #rooms = new Map<string, Room>();
  readonly #disk = new Disk();

  constructor(
    readonly limits: Limits,
    readonly folder: string | undefined,
    readonly warn: (message: string) => void,
  ) {
    for (const journal of folder === undefined ? [] : Journal.allIn(this.#disk, folder)) {
      try {
        const { rules, entries, changedAt } = journal.read();
        this.#rooms.set(
          journal.id,
          Object.assign(new Room(journal.id, rules, journal, entries), { lastUsed: changedAt }),
        );
      } catch (error) {
        warn(`${journal.path} was left as it is, and its game is not served. ${(error as Error).message}`);
      }
    }
  }

  async create(rules: Rules): Promise<Room> {
    if (this.#rooms.size >= this.limits.rooms)
      throw new NetError(
        "This server has no room for another game. To join one, use its whole link, with the # part.",
      );
    const id = newSecret();
    const journal = this.folder === undefined ? undefined : new Journal(this.#disk, this.folder, id);
    const room = new Room(id, rules, journal);
    this.#rooms.set(id, room);
    await journal?.begin(rules).catch((error) => {
      this.#rooms.delete(id);
      room.discard();
      throw error;
    });
    return room;
  }

  find(id: string): Room {
    const room = this.#rooms.get(id);
    if (!room)
      throw new NetError(
        "There is no such game here. The link is wrong, or the game has expired. Ask for a new link, or start a game yourself.",
      );
    return room;
  }

  expireRooms(): void {
    for (const room of this.#rooms.values()) {
      const lifetime = room.isFull ? this.limits.abandonedRoomMs : this.limits.unansweredRoomMs;
      if (!room.isEmpty || Date.now() - room.lastUsed < lifetime) continue;
      this.#rooms.delete(room.id);
      try {
        room.discard();
      } catch (error) {
        this.warn(`An expired game could not be deleted: ${(error as Error).message}`);
      }
    }
  }
}
