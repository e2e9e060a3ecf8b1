import type { ComponentChildren, JSX } from "preact";
import { HomeLink } from "./page.tsx";

interface Props {
  readonly headline: string;
  /** Whether to highlight the headline, because the player must act. */
  readonly isBright?: boolean;
  /** At the far end of the top bar. */
  readonly corner?: ComponentChildren;
  /** Only one message is shown: the warning if there is one, or else the note, or else the news. */
  readonly warning?: string;
  readonly note?: string;
  readonly news?: readonly string[];
  readonly board: ComponentChildren;
  readonly aside?: ComponentChildren;
  /** The buttons. */
  readonly children?: ComponentChildren;
}

/** A screen that fills the window and never scrolls. Each part has a fixed place, so nothing moves as the words change. */
export function Stage({
  headline,
  isBright,
  corner,
  warning,
  note,
  news = [],
  board,
  aside,
  children,
}: Props): JSX.Element {
  return (
    <div class="stage">
      <div class="bar">
        <HomeLink />
        {corner}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: Long news scrolls, which a keyboard must be able to do. */}
      <div class="status" role="status" tabIndex={0}>
        <h1 class={isBright ? "bright" : undefined} tabIndex={-1}>
          {headline}
        </h1>
        {warning && <p class="alarm">{warning}</p>}
        {note && <p class="note">{note}</p>}
        {news.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="frame main">{board}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: In a small window this scrolls too. */}
      <div class="aside" tabIndex={0}>
        {aside}
      </div>
      <div class="actions">{children}</div>
    </div>
  );
}
