import { RuleError, type Square } from "@flotilla/engine";
import { NetError } from "@flotilla/net/client";
import {
  type AimModel,
  linkWords,
  newsWords,
  rematchWords,
  resultWords,
  type Seat,
  type SeatView,
  type Session,
  waitingWords,
} from "@flotilla/session";
import { style } from "../text/board.ts";
import { drawQrCode } from "../text/qr-code.ts";
import { Firing } from "./firing.ts";
import { GLYPH_LEGEND } from "./grid.ts";
import { clickInPlacing, placingBody, pressInPlacing } from "./placing.ts";
import { ReviewScreen } from "./review.ts";
import type { Body, Frame, Key, Screen, Size, Stage } from "./screen.ts";

/** On a board with this many letters, Q is a coordinate, so it can't mean quit. */
const LETTERS_TO_Q = 17;

/** The screen for a session's games: placing, firing, changing players in hot seat, and the result. */
export class GameScreen implements Screen {
  /** The seat whose boards are shown. It is `undefined` while hot-seat players swap places. */
  #seat: Seat | undefined;
  readonly #firings = new WeakMap<AimModel, Firing>();
  #menu: "closed" | "open" | "giving up" = "closed";
  #showsQrCode = false;
  #message = "";

  constructor(
    readonly session: Session,
    readonly stage: Stage,
  ) {
    const [first] = session.settings.seats;
    this.#seat = session.isHotSeat ? undefined : first;
    first.subscribe(() => {
      this.#message = "";
      if (first.view.end) this.#menu = "closed";
    });
    session.subscribe(stage.redraw);
  }

  frame(size: Size): Frame {
    const seat = this.#seat ?? this.session.active;
    const { view } = seat;
    const body = this.#body(seat, size);
    const trouble = seat.lost?.message ?? linkWords(view);
    const greets = view.link === "waiting" || (!view.link && view.round === 1 && view.move === 0);
    return {
      title: `${this.session.nameAt(seat) ?? "You"} against ${view.opponent}`,
      status: view.round > 1 || view.end ? `Score ${view.score.own}-${view.score.opponent}` : GLYPH_LEGEND,
      panels: body.panels,
      hasTextToCopy: view.link === "waiting",
      messages: [
        ...(greets ? (this.session.settings.greeting ?? []) : []),
        ...(trouble ? [style("yellow", trouble)] : []),
        ...body.messages,
        ...(this.#message ? [this.#message] : []),
        ...(this.#menu === "giving up" ? [style("bold", "Give this game up?")] : []),
      ],
      keys:
        this.#menu !== "closed"
          ? this.#menuKeys(view)
          : [...body.keys, ...(this.#invitation && !this.#qrCode ? ([["C", "QR code"]] as const) : [])],
    };
  }

  async press(key: Key): Promise<void> {
    this.#message = "";
    const seat = this.#seat;
    const mayBeTyping = this.#menu === "closed" && seat?.view.phase === "firing";
    if (key === "escape" && mayBeTyping && this.#firingAt(seat).cancelTyping()) return;
    if (this.#menu !== "closed") this.#pressInMenu(key.toLowerCase());
    else if (this.#qrCode) this.#showsQrCode = false;
    else if (/^c$/i.test(key) && this.#invitation) this.#showsQrCode = true;
    else if (key === "escape" || (key.toLowerCase() === "q" && !this.#takesQ(seat))) {
      if (seat?.view.end || seat?.lost) this.stage.quit();
      this.#menu = "open";
    } else if (!seat || (seat !== this.session.active && !seat.view.end)) {
      if (key === "enter" || key === " ") this.#seat = seat ? undefined : this.session.active;
    } else {
      const pressing = this.#attempt(this.#pressAsPlayer(key, seat));
      // An online action isn't awaited, so that the keys still work while the connection is down.
      if (!seat.view.link) await pressing;
    }
  }

  async click(square: Square, isRightButton: boolean): Promise<void> {
    const seat = this.#seat;
    if (!seat || seat !== this.session.active || seat.view.end || this.#menu !== "closed") return;
    if (isRightButton && seat.view.layout) return;
    this.#message = "";
    const clicking = async (): Promise<void> =>
      seat.view.layout
        ? this.#firingAt(seat).click(square)
        : clickInPlacing(this.session.placingAt(seat), square, isRightButton);
    const attempt = this.#attempt(clicking());
    if (!seat.view.link) await attempt;
  }

  /** The invitation link, while the second seat is still free. */
  get #invitation(): string | undefined {
    return this.#seat?.view.link === "waiting" ? this.session.settings.invitation : undefined;
  }

  get #qrCode(): string | undefined {
    return this.#showsQrCode ? this.#invitation : undefined;
  }

  #takesQ(seat: Seat | undefined): boolean {
    const view = seat?.lost ? undefined : seat?.view;
    const isByColumn = this.session.settings.labels.letters === "columns";
    return view?.phase === "firing" && view.rules[isByColumn ? "cols" : "rows"] >= LETTERS_TO_Q;
  }

  async #attempt(action: Promise<unknown>): Promise<void> {
    await action.catch((error) => {
      if (!(error instanceof RuleError || error instanceof NetError)) throw error;
      this.#message = style("red", error.message);
      this.stage.redraw();
    });
  }

  #firingAt(seat: Seat): Firing {
    const aiming = this.session.aimingAt(seat);
    const firing = this.#firings.get(aiming) ?? new Firing(aiming);
    this.#firings.set(aiming, firing);
    return firing;
  }

  #body(seat: Seat, size: Size): Body {
    const { view } = seat;
    const { session } = this;
    const name = session.nameAt(seat);
    if (!this.#seat) {
      const lines = [
        "",
        "",
        style("bold", `${name}, take the keyboard.`),
        `Press Enter once ${view.opponent} has looked away.`,
      ];
      return {
        panels: [{ width: 60, lines }],
        messages: [],
        keys: [
          ["Enter", "show my boards"],
          ["Esc", "menu"],
        ],
      };
    }
    if (this.#qrCode) {
      const lines = drawQrCode(this.#qrCode);
      return { panels: [{ width: 2 * lines.length, lines }], messages: [], keys: [["Any key", "back"]] };
    }
    const firing = this.#firingAt(seat);
    if (seat.lost && !view.end) return { panels: firing.panels(size), messages: [], keys: [["Q", "quit"]] };
    if (!view.layout) return placingBody(session.placingAt(seat), session.settings.labels, size);

    const panels = firing.panels(size);
    const news = newsWords(view, session.settings.labels);
    if (view.end) {
      const offer = rematchWords(view);
      return {
        panels,
        messages: [...news.slice(-1), style("bold", resultWords(view, name)), ...(offer ? [offer] : [])],
        keys: [
          ["V", "review"],
          ["R", "rematch"],
          ["Q", "quit"],
        ],
      };
    }
    if (seat !== session.active)
      return { panels, messages: news, keys: [["Enter", `hide the boards for ${view.opponent}`]] };
    const waiting = view.link && view.link !== "connected" ? [] : [waitingWords(view)];
    return {
      panels,
      messages: [...news, ...(view.shotsDue > 0 ? firing.prompts() : waiting)],
      keys: firing.keys(size),
    };
  }

  #menuKeys({ phase, link }: SeatView): Frame["keys"] {
    if (this.#menu === "giving up")
      return [
        ["Y", "yes, give up"],
        ["N or Esc", "back to the game"],
      ];
    const resign = phase === "firing" && this.#seat ? ([["G", "give up"]] as const) : [];
    const quitting = phase === "firing" ? "quit (play --resume goes on)" : "quit";
    return [
      ["Q", link ? "leave (if you are the host, the game ends)" : quitting],
      ...resign,
      ["Esc", "back to the game"],
    ];
  }

  /** Other keys leave the menu open. If they closed it, the rest of a typed square would aim somewhere else. */
  #pressInMenu(letter: string): void {
    const seat = this.#seat?.view.phase === "firing" ? this.#seat : undefined;
    if (letter === "escape") this.#menu = "closed";
    else if (this.#menu === "open") {
      if (letter === "q") this.stage.quit();
      if (letter === "g" && seat) this.#menu = "giving up";
    } else if (letter === "y" || letter === "n") {
      this.#menu = "closed";
      if (letter === "y" && seat) this.#attempt(seat.act({ type: "resign" }));
    }
  }

  async #pressAsPlayer(key: Key, seat: Seat): Promise<void> {
    const { session, stage } = this;
    const { end, layout } = seat.view;
    const handOver = (): void => {
      if (session.isHotSeat) this.#seat = undefined;
    };
    if (end && /^v$/i.test(key)) {
      stage.show(
        new ReviewScreen(await session.review(end.record, seat), session.settings.labels, () =>
          stage.show(this),
        ),
      );
      stage.redraw();
    } else if (end && /^r$/i.test(key)) {
      handOver();
      await session.offerRematch();
    } else if (!layout && pressInPlacing(session.placingAt(seat), key)) {
      session.aimingAt(seat).checkConnected();
      handOver();
      await session.confirmFleet(seat);
    } else if (layout && (!end || key === "tab")) {
      const said = await this.#firingAt(seat).press(key);
      if (said) this.#message = said;
    }
  }
}
