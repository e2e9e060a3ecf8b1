import type { Grid } from "@flotilla/engine";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, HomeLink } from "./page.tsx";
import { useZoom } from "./use-zoom.ts";

interface Props {
  /** The size of the board. */
  readonly grid: Grid;
  readonly headline: string;
  /** Whether to highlight the headline, such as when the player must act. */
  readonly isBright?: boolean;
  /** Content for the far end of the top bar. */
  readonly corner?: ComponentChildren;
  readonly warning?: string;
  /** On a small screen, a warning or a note takes the place of the news. */
  readonly note?: string;
  readonly news?: readonly string[];
  readonly board: ComponentChildren;
  /** Drawn over the board. */
  readonly overlay?: ComponentChildren;
  readonly smallBoard?: ComponentChildren;
  readonly aside?: ComponentChildren;
  /** The buttons. */
  readonly children?: ComponentChildren;
}

/** A screen that fills the window and never scrolls. The board and buttons stay put as the text changes. */
export function Stage(props: Props): JSX.Element {
  const {
    grid,
    headline,
    isBright,
    corner,
    warning,
    note,
    news = [],
    board,
    overlay,
    smallBoard,
    aside,
    children,
  } = props;
  const frame = useRef<HTMLDivElement>(null);
  const zoom = useZoom(frame);
  return (
    <div class="stage" style={{ "--rows": grid.rows, "--cols": grid.cols }}>
      <div class="bar">
        <HomeLink />
        {corner}
        {zoom.isOffered && (
          <Button pressed={zoom.isOn} onClick={zoom.toggle}>
            Zoom
          </Button>
        )}
      </div>
      <div class="status" role="status">
        <h1 class={isBright ? "bright" : undefined} tabIndex={-1}>
          {headline}
        </h1>
        {warning && <p class="alarm">{warning}</p>}
        {note && <p class="note">{note}</p>}
        {news.map((line) => (
          <p key={line} class="news">
            {line}
          </p>
        ))}
      </div>
      <div ref={frame} class={`frame main${zoom.isOn ? " zoomed" : ""}`}>
        {board}
      </div>
      {overlay}
      {smallBoard && <div class="frame small">{smallBoard}</div>}
      {aside && <div class="aside">{aside}</div>}
      <div class="actions">{children}</div>
    </div>
  );
}
