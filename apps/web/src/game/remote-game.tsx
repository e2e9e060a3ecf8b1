import { MAX_NAME_LENGTH, parseLink, type SeatRequest } from "@flotilla/net/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Loaded } from "../parts/loaded.tsx";
import { Button, Page, Trouble } from "../parts/page.tsx";
import { useModel } from "../parts/use-model.ts";
import { labelsInAddress } from "../seats/labels.ts";
import { joinRoom, type Visit, visitTo } from "../seats/remote.ts";
import { HAS_SERVER } from "../seats/server.ts";
import { seatsHeld } from "../storage/seats.ts";
import { Game } from "./game.tsx";

type Claim = Pick<SeatRequest, "token" | "formerTokens" | "name">;

/** A seat is taken for good, so nobody takes one just by opening a link. */
function Doorstep({
  former,
  enter,
}: {
  readonly former: readonly string[];
  enter(claim: Claim): void;
}): JSX.Element {
  const [name, setName] = useState("");
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    enter({ name: name.trim() || undefined });
  };
  const [latest, ...others] = former;
  return (
    <Page title={latest ? "You have a seat in this game" : "You are invited to a game of Battleship"}>
      {latest && (
        <Button
          primary
          onClick={() => enter(others.length > 0 ? { formerTokens: former } : { token: latest })}
        >
          Go back to my seat
        </Button>
      )}
      <form class="card" onSubmit={onSubmit}>
        {latest && <p>If you are the friend who was invited, and share this device:</p>}
        <label class="field">
          Your name
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            placeholder="Guest"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={latest ? undefined : "primary"}>
          Take the seat
        </button>
      </form>
    </Page>
  );
}

function Seated({ visit }: { readonly visit: Visit }): JSX.Element {
  useModel(visit);
  return <Game id={visit.id} sitting={visit.sitting} notice={visit.notice} />;
}

function Room({ room }: { readonly room: string }): JSX.Element {
  const [{ own, former }] = useState(() => seatsHeld(room));
  const [claim, setClaim] = useState<Claim | undefined>(own ? { token: own } : undefined);
  const [open] = useState(() => visitTo(room));
  if (open) return <Seated visit={open} />;
  if (!claim) return <Doorstep former={former} enter={setClaim} />;
  return (
    <Loaded waiting="Opening the game…" load={() => joinRoom(room, labelsInAddress(), claim)}>
      {(visit) => <Seated visit={visit} />}
    </Loaded>
  );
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
