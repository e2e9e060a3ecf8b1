import {
  type FriendGame,
  friendGames,
  giveUp,
  lookAtRooms,
  type RemoteSeat,
  type RoomSummary,
  statusOf,
} from "@flotilla/net/client";
import { Observable } from "@flotilla/session";
import { forgetSeats, keyOf, type Listed, listGames, removeText, roomsHeld } from "@flotilla/storage/browser";
import { HAS_SERVER, serverAddress, socketFactory } from "../parts/server.ts";

const LOOK_EVERY_MS = 15_000;

/** The session id of an online seat. The stored names of the seat's games begin with it. */
export const sessionIdOf = (room: string, side: number): string => `${room}-${side}`;

/** Whether this is an online game that the user hasn't seen end. Until then it is stored with no `state`. */
export const isUnfinishedOnline = ({ game }: Listed): boolean => game?.remote !== undefined && !game.state;

/** The status of this browser's games with friends, polled from the server. */
class FriendList extends Observable {
  #rooms: readonly RoomSummary[] = [];
  /** Rooms that the server lacks. Their tokens are kept, in case it was given the wrong data folder. */
  readonly #gone = new Set<string>();
  #seat: RemoteSeat | undefined;
  #looks = 0;
  #isServerDown = false;

  get games(): FriendGame[] {
    return friendGames(this.#rooms);
  }

  /** `games`, without those that the user has already seen end. */
  get current(): FriendGame[] {
    const { games } = this;
    // Reading every stored game is slow, and is needed only if some game is over.
    if (!games.some(({ isOver }) => isOver)) return games;
    const unseen = listGames().filter(isUnfinishedOnline);
    return games.filter(
      ({ isOver, room }) => !isOver || unseen.some(({ game }) => game?.remote?.room === room),
    );
  }

  /** Whether the server didn't answer when it was last asked about a room. */
  get isServerDown(): boolean {
    return this.#isServerDown;
  }

  isGone(room: string): boolean {
    return this.#gone.has(room);
  }

  /** Keeps the list up to date for as long as the page is open. */
  watch(): void {
    const refresh = (): void => void this.refresh();
    setInterval(refresh, LOOK_EVERY_MS);
    for (const type of ["hashchange", "online", "visibilitychange"]) addEventListener(type, refresh);
    refresh();
  }

  async refresh(): Promise<void> {
    const held = HAS_SERVER ? roomsHeld().filter(({ room }) => !this.#gone.has(room)) : [];
    const look = ++this.#looks;
    const rooms = await lookAtRooms(socketFactory, serverAddress(), held).catch(() => undefined);
    if (look !== this.#looks) return;
    this.#isServerDown = !rooms;
    // While the server is down, the list stays as it was last seen.
    if (!rooms) return this.changed();
    for (const { room } of held) if (!rooms.some((found) => found.room === room)) this.#gone.add(room);
    this.#show(rooms);
  }

  /** Updates the open game's entry from its live connection, which reports moves sooner than polling does. */
  follow(seat: RemoteSeat): void {
    this.#seat = seat;
    seat.subscribe(() => this.#show(this.#rooms));
    this.refresh();
  }

  /** Gives up an unfinished game, so that the opponent isn't left waiting, and then forgets the room. */
  async quit({ room, token, isOver }: FriendGame): Promise<void> {
    if (!isOver) await giveUp({ socketFactory, server: serverAddress(), room, token });
    this.forget(room);
  }

  /** Removes the room's tokens and unfinished games from storage. Its finished games are kept. */
  forget(room: string): void {
    for (const listed of listGames())
      if (isUnfinishedOnline(listed) && listed.game?.remote?.room === room) removeText(keyOf(listed.name));
    forgetSeats(room);
    this.#looks++;
    this.#show(this.#rooms.filter((each) => each.room !== room));
  }

  #show(rooms: readonly RoomSummary[]): void {
    const live = this.#seat?.lost ? undefined : this.#seat;
    this.#rooms = rooms.map((room) => ({
      ...room,
      seats: room.seats.map((seat) => {
        if (seat.token !== live?.token || live.view.link === "reconnecting") return seat;
        const { link, opponent } = live.view;
        return { ...seat, status: statusOf(live.view), opponent: link === "waiting" ? undefined : opponent };
      }),
    }));
    this.changed();
  }
}

export const friendList = new FriendList();
