import type { Notify, Session } from "@flotilla/session";
import { keyOf, nameOf, removeText } from "@flotilla/storage/browser";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Trouble } from "../parts/page.tsx";
import { goTo } from "../parts/route.ts";
import { openLocal } from "../seats/local.ts";
import { Game } from "./game.tsx";

export function LocalGame({ subject: id }: { readonly subject: string }): JSX.Element {
  const [openings, setOpenings] = useState(0);
  const [notice, setNotice] = useState("");
  const session = useMemo((): Session | Error => {
    try {
      const notify: Notify = (message, news) =>
        queueMicrotask(() => setNotice(news?.isAllClear ? "" : message));
      return openLocal(id, notify, () => setOpenings((count) => count + 1));
    } catch (error) {
      return error as Error;
    }
  }, [id, openings]);
  useEffect(() => () => void (session instanceof Error || session.close()), [session]);
  if (session instanceof Error)
    return (
      <Trouble problem={session.message}>
        <a class="button" href="#/games">
          My games
        </a>
      </Trouble>
    );
  const callOff = async (): Promise<void> => {
    await session.close();
    removeText(keyOf(nameOf(id, session.active.view.round)));
    goTo("#/");
  };
  return <Game key={`${id} ${openings}`} id={id} session={session} notice={notice} callOff={callOff} />;
}
