import type { Notify, Session } from "@flotilla/session";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Trouble } from "../parts/page.tsx";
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
  return <Game key={`${id} ${openings}`} id={id} session={session} notice={notice} />;
}
