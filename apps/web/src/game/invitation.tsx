import type { Rules } from "@flotilla/engine";
import { isLocalOnly } from "@flotilla/net/client";
import { explainRules } from "@flotilla/session";
import type { ComponentChildren, JSX } from "preact";
import { encode } from "uqr";
import { NotifyButton } from "../friends/alerts.tsx";
import { friendList } from "../friends/friend-list.ts";
import { CopyButton, ShareButton } from "../parts/files.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";
import { dayWords } from "../parts/route.ts";
import { useAttempt } from "../parts/use-attempt.ts";
import { useModel } from "../parts/use-model.ts";

const LOCAL_ONLY =
  "This link works only on this machine. For a friend on your network, start the server with --listen 0.0.0.0.";

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const path = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link, as a QR code">
      <rect width={size} height={size} fill="#fff" />
      <path d={path.join("")} fill="#000" />
    </svg>
  );
}

interface Props {
  readonly link: string;
  readonly rules: Rules;
  cancel(): Promise<void>;
  readonly children: ComponentChildren;
}

export function Invitation({ link, rules, cancel, children }: Props): JSX.Element {
  const [problem, attempt] = useAttempt();
  useModel(friendList);
  const game = friendList.games.find(({ room }) => link.endsWith(room));
  return (
    <Page title="Waiting for your friend">
      <Warning text={problem || (isLocalOnly(link) ? LOCAL_ONLY : undefined)} />
      <label class="field">
        Send this link, or let them scan it. It opens in a browser or a terminal.
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="actions">
        <CopyButton text={link} label="Copy" />
        <ShareButton url={link} />
        {children}
        <Button onClick={() => attempt(cancel)}>Cancel</Button>
      </div>
      <NotifyButton />
      <p class="quiet">
        {explainRules(rules)}{" "}
        {game && `You can close this page: the invitation lasts until ${dayWords(game.endsAt)}.`}
      </p>
      <QrCode text={link} />
    </Page>
  );
}
