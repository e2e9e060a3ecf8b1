import type { Rules } from "@flotilla/engine";
import { NetError, NO_SUCH_GAME } from "../net-error.ts";
import { newSecret, type RoomSummary } from "../protocol.ts";
import { Journal } from "./journal.ts";
import type { Limits } from "./limits.ts";
import { Room } from "./room.ts";
import { FairShares } from "./visitors.ts";

/** All of a server's rooms. With a `folder`, they are stored on disk and only those in use are in memory. */
export class Lobby {
  readonly #open = new Map<string, { readonly room: Room; users: number }>();
  #roomCount = 0;
  /** How many rooms each visitor has created. The counts are reset every `limits.invitationMs`. */
  #shares = { made: new FairShares(), since: Date.now() };

  private constructor(
    readonly limits: Limits,
    readonly folder: string | undefined,
    readonly warn: (message: string) => void,
  ) {}

  static async open(
    limits: Limits,
    folder: string | undefined,
    warn: (message: string) => void,
  ): Promise<Lobby> {
    const lobby = new Lobby(limits, folder, warn);
    for await (const _ of lobby.#storedIds()) lobby.#roomCount++;
    return lobby;
  }

  /** Creates a room. As with `enter`, the caller must call `leave` when it has finished with the room. */
  async create(rules: Rules, visitor: string): Promise<Room> {
    if (!this.#shares.made.tryToTake(visitor, this.limits.rooms - this.#roomCount))
      throw new NetError(
        "This server has no room for another game. To join one, use its whole link, with the # part.",
      );
    const id = newSecret();
    const room = new Room(id, rules, this.#journalOf(id));
    this.#roomCount++;
    this.#open.set(id, { room, users: 1 });
    await room.journal?.begin(rules).catch((error) => {
      this.#shares.made.giveBack(visitor);
      this.#remove(id);
      throw error;
    });
    return room;
  }

  /** Returns a room and keeps it in memory until `leave` is called, so both players share one instance. */
  enter(id: string): Room {
    const room = this.#find(id);
    if (!room) throw new NetError(NO_SUCH_GAME);
    const entry = this.#open.get(id) ?? { room, users: 0 };
    entry.users++;
    this.#open.set(id, entry);
    return room;
  }

  leave({ id, journal }: Room): void {
    const entry = this.#open.get(id);
    if (entry && --entry.users === 0 && journal) this.#open.delete(id);
  }

  summarise(id: string, tokens: readonly string[]): RoomSummary | undefined {
    const room = this.#find(id);
    return room?.summary(tokens, this.#endOf(room));
  }

  /** Marks occupied rooms as visited now, and deletes those that have expired. */
  async upkeep(): Promise<void> {
    if (Date.now() - this.#shares.since > this.limits.invitationMs)
      this.#shares = { made: new FairShares(), since: Date.now() };
    for (const [id, { room }] of this.#open) {
      if (!room.isEmpty) room.noteVisit();
      else this.#expire(id);
    }
    for await (const id of this.#storedIds()) {
      const visitedAt = this.#journalOf(id)?.visitedAt ?? Date.now();
      if (Date.now() - visitedAt > this.limits.invitationMs) this.#expire(id);
    }
  }

  #expire(id: string): void {
    const room = this.#open.get(id)?.users ? undefined : this.#find(id);
    if (room && this.#endOf(room) < Date.now()) this.#remove(id);
  }

  #endOf(room: Room): number {
    const visitedAt = room.isEmpty ? room.visitedAt : Date.now();
    return visitedAt + (room.isFull ? this.limits.gameMs : this.limits.invitationMs);
  }

  #find(id: string): Room | undefined {
    const journal = this.#journalOf(id);
    if (this.#open.has(id) || journal?.visitedAt === undefined) return this.#open.get(id)?.room;
    try {
      const { rules, entries } = journal.read();
      return new Room(id, rules, journal, entries);
    } catch (error) {
      this.warn(`${journal.path} was left as it is, and its game is not served. ${(error as Error).message}`);
      return undefined;
    }
  }

  #remove(id: string): void {
    this.#open.delete(id);
    this.#roomCount--;
    this.#journalOf(id)?.remove();
  }

  #journalOf(id: string): Journal | undefined {
    return this.folder === undefined ? undefined : new Journal(this.folder, id);
  }

  #storedIds(): AsyncIterable<string> | string[] {
    return this.folder === undefined ? [] : Journal.idsIn(this.folder);
  }
}
