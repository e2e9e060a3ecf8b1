import type { FriendGame } from "@flotilla/net/client";
import type { JSX } from "preact";
import { dayWords } from "../parts/route.ts";
import { friendList } from "./friend-list.ts";

export function FriendTile({ game }: { readonly game: FriendGame }): JSX.Element {
  const { room, words, opponent, status, isOwnTurn, endsAt } = game;
  return (
    <a
      class={`tile${isOwnTurn ? " resume" : ""}`}
      href={`#${room}`}
      // Nothing more can happen in a game that was called off, so it is forgotten once it is opened.
      onClick={() => status === "called-off" && friendList.forget(room)}
    >
      <b>{words}</b> {opponent ? `Against ${opponent}` : "An invitation"}, kept until {dayWords(endsAt)}
    </a>
  );
}
