import { isLocalOnly } from "@flotilla/net/client";
import type { ComponentChildren, JSX } from "preact";
import { encode } from "uqr";
import { CopyButton } from "../parts/files.tsx";
import { Button, Page, Warning } from "../parts/page.tsx";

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

export function Invitation({
  link,
  children,
}: {
  readonly link: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <Page title="Waiting for your friend">
      <Warning text={isLocalOnly(link) ? LOCAL_ONLY : undefined} />
      <label class="field">
        Send this link, or let them scan it. It opens in a browser or a terminal.
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="actions">
        <CopyButton text={link} label="Copy" />
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>Share</Button>
        )}
        {children}
      </div>
      <QrCode text={link} />
    </Page>
  );
}
