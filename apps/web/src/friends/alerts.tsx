import type { FriendGame } from "@flotilla/net/client";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/page.tsx";
import { partsOf } from "../parts/route.ts";
import { friendList } from "./friend-list.ts";

/** Phones show notifications only through a service worker. */
const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

async function notify({ words, opponent, room }: FriendGame): Promise<void> {
  if (!CAN_NOTIFY || Notification.permission !== "granted") return;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(words, {
    body: `Battleship against ${opponent}`,
    tag: room,
    icon: "./icon.png",
  });
}

/** Shows the status of games with friends in the tab's title, on the app's badge, and in notifications. */
export function alertOnTurns(): void {
  const lastWords = new Map<string, string>();
  friendList.subscribe(() => {
    const { games } = friendList;
    const shown = games.find(({ room }) => room === partsOf(location.hash).subject);
    const turns = games.filter(({ isOwnTurn }) => isOwnTurn).length;
    const first = shown ?? (games.length > 0 ? friendList.current[0] : undefined);
    document.title = `${turns > 0 ? `(${turns}) ` : ""}${first ? `${first.words} · ` : ""}Flotilla`;
    navigator.setAppBadge?.(turns).catch(() => {});

    for (const game of games) {
      const isNews = lastWords.has(game.token) && lastWords.get(game.token) !== game.words;
      const isInView = game.room === shown?.room && !document.hidden;
      if (isNews && (game.isOwnTurn || game.isOver) && !isInView) notify(game).catch(() => {});
      lastWords.set(game.token, game.words);
    }
  });
}

/** Asks for permission to show notifications. It is hidden once the user has granted or denied that. */
export function NotifyButton(): JSX.Element | null {
  const [permission, setPermission] = useState(CAN_NOTIFY ? Notification.permission : "denied");
  if (permission !== "default") return null;
  return (
    <Button onClick={() => Notification.requestPermission().then(setPermission)}>
      Notify me of my turn while Flotilla is open
    </Button>
  );
}
