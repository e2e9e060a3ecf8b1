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

/** The prefix of a seat's games' names in storage. */
export const sessionAt = (room: string, side: number): string => `${room}-${side}`;

/** A game with a friend is stored without its moves until the user has seen it end. */
export const isOpenOnline = ({ game }: Listed): boolean => game?.remote !== undefined && !game.state;

/** How this browser's games with friends stand on the server. */
class FriendList extends Observable {
  #rooms: readonly RoomSummary[] = [];
  /** Rooms that the server doesn't have. Their tokens stay stored, in case it was started on the wrong folder. */
  readonly #gone = new Set<string>();
  #seat: RemoteSeat | undefined;
  #looks = 0;

  get games(): FriendGame[] {
    return friendGames(this.#rooms);
  }

  /** Leaves out the games whose end the user has seen. */
  get current(): FriendGame[] {
    const { games } = this;
    // Reading every stored game is slow, and is needed only if some game is over.
    if (!games.some(({ isOver }) => isOver)) return games;
    const unseen = listGames().filter(isOpenOnline);
    return games.filter(
      ({ isOver, room }) => !isOver || unseen.some(({ game }) => game?.remote?.room === room),
    );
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
    // While the server is down, the list stays as it was last seen.
    const rooms = await lookAtRooms(socketFactory, serverAddress(), held).catch(() => undefined);
    if (!rooms || look !== this.#looks) return;
    for (const { room } of held) if (!rooms.some((found) => found.room === room)) this.#gone.add(room);
    this.#show(rooms);
  }

  /** Updates the game that is on the screen from its own connection, which hears of moves before the next poll. */
  follow(seat: RemoteSeat): void {
    this.#seat = seat;
    seat.subscribe(() => this.#show(this.#rooms));
    this.refresh();
  }

  /** Resigns or declines where the opponent would otherwise wait, and then forgets the room. */
  async quit({ room, token, isOver }: FriendGame): Promise<void> {
    if (!isOver) await giveUp({ socketFactory, server: serverAddress(), room, token });
    this.forget(room);
  }

  /** Finished games stay stored. */
  forget(room: string): void {
    for (const listed of listGames())
      if (isOpenOnline(listed) && listed.game?.remote?.room === room) removeText(keyOf(listed.name));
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
