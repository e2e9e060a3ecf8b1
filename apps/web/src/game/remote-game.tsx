import {
  lookAtRoom,
  MAX_NAME_LENGTH,
  obviousSeat,
  parseLink,
  type RoomSummary,
  type SeatRequest,
  seatLabel,
} from "@flotilla/net/client";
import { explainRules } from "@flotilla/session";
import { loadSettings, saveSettings, seatsHeld } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page, Trouble } from "../parts/page.tsx";
import { dayWords } from "../parts/route.ts";
import { HAS_SERVER, serverAddress, socketFactory } from "../parts/server.ts";
import { useModel } from "../parts/use-model.ts";
import { joinRoom, type Visit, visitTo } from "../seats/remote.ts";
import { Game } from "./game.tsx";

type Claim = Pick<SeatRequest, "token" | "name">;

/** Asks before taking a seat. A seat can't be given back, so merely opening the link must not take one. */
function JoinForm({ room, enter }: { readonly room: RoomSummary; enter(claim: Claim): void }): JSX.Element {
  const [name, setName] = useState(room.seats.length > 0 ? "" : loadSettings().name);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (room.seats.length === 0) saveSettings({ name });
    // A host who types their own name goes back to their own seat, and must not take the friend's.
    const own = room.seats.find((seat) => seat.name.toLowerCase() === name.trim().toLowerCase());
    enter(own ? { token: own.token } : { name: name.trim() || undefined });
  };
  const { seats, host, rules, isFull, endsAt } = room;
  return (
    <Page
      title={
        seats.length > 0
          ? "Who is playing?"
          : `${host === "Host" ? "A friend" : host} invites you to a game of Battleship`
      }
    >
      {seats
        .toSorted((a, b) => a.side - b.side)
        .map((seat) => (
          <Button key={seat.token} primary onClick={() => enter({ token: seat.token })}>
            I am {seatLabel(seat)}
          </Button>
        ))}
      {!isFull && (
        <form class="card" onSubmit={onSubmit}>
          <p>
            {seats.length > 0
              ? "Or are you the friend who was invited, on the same device?"
              : explainRules(rules)}
          </p>
          <label class="field">
            Your name
            <input
              value={name}
              maxLength={MAX_NAME_LENGTH}
              placeholder="Guest"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class={seats.length > 0 ? undefined : "primary"}>
            Take the seat
          </button>
          <p class="quiet">This invitation lasts until {dayWords(endsAt)}.</p>
        </form>
      )}
    </Page>
  );
}

function Seated({ visit }: { readonly visit: Visit }): JSX.Element {
  useModel(visit);
  return <Game id={visit.id} session={visit.session} notice={visit.notice} callOff={() => visit.callOff()} />;
}

function Joining({ room, claim }: { readonly room: string; readonly claim: Claim }): JSX.Element {
  return (
    <Loaded waiting="Opening the game…" load={() => joinRoom(room, claim)}>
      {(visit) => <Seated visit={visit} />}
    </Loaded>
  );
}

function Arrival({ room }: { readonly room: RoomSummary }): JSX.Element {
  const [claim, setClaim] = useState<Claim | undefined>(obviousSeat(room));
  return claim ? <Joining room={room.room} claim={claim} /> : <JoinForm room={room} enter={setClaim} />;
}

function Room({ room }: { readonly room: string }): JSX.Element {
  const [{ own, former }] = useState(() => seatsHeld(room));
  const [open] = useState(() => visitTo(room));
  if (open) return <Seated visit={open} />;
  // If both players have used this browser they may share a tab, so only a reload skips asking who it is.
  if (own && (former.length < 2 || wasReloadedAt(room)))
    return <Joining room={room} claim={{ token: own }} />;
  return (
    <Loaded
      waiting="Opening the game…"
      load={() => lookAtRoom(socketFactory, serverAddress(), { room, tokens: former })}
    >
      {(summary) => <Arrival room={summary} />}
    </Loaded>
  );
}

function wasReloadedAt(room: string): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload" && load.name.endsWith(room);
}

export function RemoteGame({ subject: room }: { readonly subject: string }): JSX.Element {
  try {
    parseLink(location.href);
  } catch (error) {
    return <Trouble problem={(error as Error).message} />;
  }
  if (!HAS_SERVER)
    return (
      <Trouble problem="This copy of Flotilla has no server for games with friends. Ask for a link from one that does." />
    );
  return <Room key={room} room={room} />;
}
