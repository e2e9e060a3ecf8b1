import type { Labels, Rules } from "@flotilla/engine";
import { newSecret, RemoteSeat, type SeatRequest } from "@flotilla/net/client";
import { asPlayedBy, checkFleetFits, Observable, Session } from "@flotilla/session";
import {
  holdSeatInBrowser,
  holdSeatInTab,
  keyOf,
  listGames,
  nameOf,
  readGame,
  readText,
  saveGame,
} from "@flotilla/storage/browser";
import { aiWorker, warmUp } from "../ai/ask.ts";
import { friendList, sessionIdOf } from "../friends/friend-list.ts";
import { labelsInAddress, queryOf } from "../parts/labels.ts";
import { freshId, goTo, partsOf } from "../parts/route.ts";
import { invitationTo, serverAddress, socketFactory } from "../parts/server.ts";

/** The user's seat in an online game, which is saved to this browser's list of games as it changes. */
export class Visit extends Observable {
  readonly session: Session;
  /** The session id. The stored names of this seat's games begin with it. */
  readonly id: string;
  notice = "";
  #lastSaved = "";

  constructor(
    readonly seat: RemoteSeat,
    labels: Labels,
  ) {
    super();
    this.id = sessionIdOf(seat.room, seat.view.side);
    this.session = new Session({
      seats: [seat],
      labels,
      aiWorker,
      seed: freshId(),
      invitation: invitationTo(seat.room, labels),
    });
    const name = nameOf(this.id, seat.view.round);
    try {
      if (readText(keyOf(name))) this.session.restore(readGame(name).drafts);
    } catch {
      // The server holds the game itself, so a damaged draft can be dropped.
    }
    this.session.subscribe(() => this.#save());
    this.#save();
    friendList.follow(seat);
  }

  /** Calls off a game that hasn't begun, and goes to the home page. The server tells the friend. */
  async callOff(): Promise<void> {
    this.session.aimingAt(this.seat).checkConnected();
    await this.seat.act({ type: "resign" });
    this.seat.leave();
    // If the friend's fleet arrived first, the game had begun. It then counts as resigned, and stays stored.
    friendList.forget(this.seat.room);
    goTo("#/");
  }

  #save(): void {
    const { room, token, view, lost } = this.seat;
    if (lost) return;
    const { labels } = this.session.settings;
    const game = {
      state: view.end && { ...asPlayedBy(view.end.record, view.side), ...labels },
      drafts: this.session.drafts,
      remote: { room, opponent: view.opponent, labels },
    };
    if (JSON.stringify(game) === this.#lastSaved) return;
    this.#lastSaved = JSON.stringify(game);
    try {
      holdSeatInTab(room, token);
      holdSeatInBrowser(room, token);
      this.notice = "";
    } catch (error) {
      this.notice = `A reload would lose your seat. ${(error as Error).message}`;
    }
    try {
      saveGame(nameOf(this.id, view.round), game);
    } catch (error) {
      this.notice ||= `This game is NOT being saved. ${(error as Error).message}`;
    }
    this.changed();
  }
}

/** The connection stays open while a game is reviewed, so that the opponent doesn't see the player leave. */
let current: Visit | undefined;

addEventListener("hashchange", () => {
  const { screen, subject } = partsOf(location.hash);
  if (screen === "review" || subject === current?.seat.room) return;
  current?.seat.leave();
  current = undefined;
  // The query holds the labels of the room that was left, and must not be applied to the next.
  if (screen !== "room") history.replaceState(null, "", location.pathname + location.hash);
});

export function visitTo(room: string): Visit | undefined {
  return current?.seat.room === room && !current.seat.lost ? current : undefined;
}

async function visit(request: Omit<SeatRequest, "socketFactory" | "server">, labels: Labels): Promise<Visit> {
  const seat = await RemoteSeat.take({
    ...request,
    server: serverAddress(),
    socketFactory,
    patienceMinutes: Number.POSITIVE_INFINITY,
  });
  // Fetch the AI worker now, since the host's server may have stopped before the review needs it.
  warmUp();
  current?.seat.leave();
  current = new Visit(seat, labels);
  return current;
}

export async function openRoom(rules: Rules, labels: Labels, name: string | undefined): Promise<void> {
  checkFleetFits(rules);
  const { seat } = await visit({ rules, name }, labels);
  history.pushState(null, "", `${location.pathname}${queryOf(labels)}#${seat.room}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function joinRoom(
  room: string,
  { token = newSecret(), name }: Pick<SeatRequest, "token" | "name">,
): Promise<Visit> {
  try {
    // Store the token first, so that a reload before the server answers comes back to the same seat.
    holdSeatInTab(room, token);
  } catch {
    // `Visit` reports that storage is failing.
  }
  const stored = listGames().find(({ game }) => game?.remote?.room === room)?.game?.remote?.labels;
  return visit({ room, token, name }, stored ?? labelsInAddress());
}
