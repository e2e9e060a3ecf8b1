import { RuleError } from "@flotilla/engine";
import { NetError } from "@flotilla/net/client";
import {
  type Action,
  linkWords,
  newsWords,
  rematchWords,
  resultWords,
  type Seat,
  type SeatView,
  seatSeed,
  waitingWords,
} from "@flotilla/play";
import { Random } from "@flotilla/random";
import { activeSeat, offerRematch, playerName, type Sitting } from "../game/sitting.ts";
import { style } from "../text/board.ts";
import { Firing } from "./firing.ts";
import { GLYPH_LEGEND } from "./grid.ts";
import { Placing } from "./placing.ts";
import { ReviewScreen } from "./review.ts";
import type { Frame, Key, Screen, Size, Stage } from "./screen.ts";

type Body = Pick<Frame, "panels" | "messages" | "keys">;

/** The games of a sitting: placing, firing, the hand-over in hot seat, and the end. */
export class GameScreen implements Screen {
  /** Whose boards are on the screen. In hot seat that is nobody's while the keyboard changes hands. */
  #seat: Seat | undefined;
  #controls = new Map<Seat, { round: number; placing: Placing; firing: Firing }>();
  #isInMenu = false;
  #message = "";

  constructor(
    readonly sitting: Sitting,
    readonly stage: Stage,
  ) {
    const [first] = sitting.seats;
    if (sitting.board && !first.view.layout)
      this.#attempt(() => first.act({ type: "place", layout: sitting.board ?? [] }));
    this.#seat = sitting.seats.length === 1 ? first : undefined;
    first.subscribe(() => {
      this.#message = "";
      stage.redraw();
    });
  }

  frame(size: Size): Frame {
    const seat = this.#seat ?? activeSeat(this.sitting);
    const { view } = seat;
    const name = playerName(this.sitting, seat) ?? "You";
    const body = this.#body(seat, size);
    const trouble = seat.lost?.message ?? linkWords(view);
    const greeting =
      view.link === "waiting" || (!view.link && view.round === 1 && view.move === 0)
        ? this.sitting.greeting
        : [];
    return {
      title: `${name} against ${view.opponent}`,
      status: view.round > 1 || view.end ? `Score ${view.score.own}-${view.score.opponent}` : GLYPH_LEGEND,
      panels: body.panels,
      messages: [
        ...greeting,
        ...(trouble ? [style("yellow", trouble)] : []),
        ...body.messages,
        ...(this.#message ? [this.#message] : []),
      ],
      keys: this.#isInMenu ? this.#menuKeys(view) : body.keys,
    };
  }

  async press(key: Key): Promise<void> {
    this.#message = "";
    const seat = this.#seat;
    const quitsOnQ = seat?.view.phase !== "firing" || seat.view.rules.rows < 17;
    if (this.#isInMenu) await this.#attempt(() => this.#pressInMenu(key.toLowerCase()));
    else if (key === "escape" || (key.toLowerCase() === "q" && quitsOnQ)) {
      if (seat?.view.end || seat?.lost) this.stage.quit();
      this.#isInMenu = true;
    } else if (!seat || (seat !== activeSeat(this.sitting) && !seat.view.end)) {
      if (key === "enter" || key === " ") this.#seat = seat ? undefined : activeSeat(this.sitting);
    } else await this.#attempt(() => this.#pressAsPlayer(key, seat));
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof RuleError || error instanceof NetError)) throw error;
      this.#message = style("red", error.message);
      this.stage.redraw();
    }
  }

  #controlsOf(seat: Seat): { placing: Placing; firing: Firing } {
    const { rules, round } = seat.view;
    const { base, seed, allowsHints } = this.sitting;
    let controls = this.#controls.get(seat);
    if (controls?.round !== round) {
      const placing = new Placing(rules, base, new Random(seatSeed(seed, seat.view), "placing"));
      controls = { round, placing, firing: new Firing(base, allowsHints) };
      this.#controls.set(seat, controls);
    }
    return controls;
  }

  #body(seat: Seat, size: Size): Body {
    const { view } = seat;
    const name = playerName(this.sitting, seat);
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
    const { placing, firing } = this.#controlsOf(seat);
    if (seat.lost && !view.end)
      return { panels: firing.panels(view, size), messages: [], keys: [["Q", "quit"]] };
    if (!view.layout) return placing.frame(size);

    const panels = firing.panels(view, size);
    const news = newsWords(view, this.sitting.base);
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
    if (seat !== activeSeat(this.sitting))
      return { panels, messages: news, keys: [["Enter", `hide the boards for ${view.opponent}`]] };
    const waiting = view.link && view.link !== "connected" ? [] : [waitingWords(view)];
    return {
      panels,
      messages: [...news, ...(view.shotsDue > 0 ? [firing.prompt(view)] : waiting)],
      keys: firing.keys(view, size),
    };
  }

  #menuKeys({ phase, link }: SeatView): Frame["keys"] {
    const resign = phase === "firing" && this.#seat ? ([["G", "give up"]] as const) : [];
    return [
      [
        "Q",
        link
          ? "leave (if you are the host, the game ends)"
          : phase === "firing"
            ? "quit, and continue later"
            : "quit",
      ],
      ...resign,
      ["Esc", "back to the game"],
    ];
  }

  async #pressInMenu(letter: string): Promise<void> {
    this.#isInMenu = false;
    if (letter === "q") this.stage.quit();
    else if (letter === "g" && this.#seat?.view.phase === "firing")
      this.#send(this.#seat, { type: "resign" });
  }

  /** Doesn't wait for the answer, so that the keys still work while a connection is down. */
  #send(seat: Seat, action: Action): void {
    this.#attempt(() => seat.act(action));
  }

  async #pressAsPlayer(key: Key, seat: Seat): Promise<void> {
    const { view } = seat;
    const { placing, firing } = this.#controlsOf(seat);
    if (view.end) {
      if (key === "tab") firing.press(key, view);
      if (/^v$/i.test(key) && view.move > 0) {
        this.stage.show(
          new ReviewScreen(view.end.record, this.sitting.base, view.side, () => this.stage.show(this)),
        );
      }
      if (!/^r$/i.test(key)) return;
      this.#attempt(() => offerRematch(this.sitting));
      if (this.sitting.seats.length > 1) this.#seat = undefined;
    } else if (!view.layout) {
      const layout = placing.press(key);
      if (layout) this.#send(seat, { type: "place", layout });
      if (layout && this.sitting.seats.length > 1) this.#seat = undefined;
    } else {
      const result = firing.press(key, view);
      if (typeof result === "string") this.#message = result;
      else if (result) this.#send(seat, { type: "fire", squares: result });
    }
  }
}
