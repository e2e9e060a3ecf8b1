import { Prompter, print } from "@flotilla/command";
import { describeRules, type Labels, parseSquare, RuleError, rowName } from "@flotilla/engine";
import {
  HINT_WARNING,
  hintWords,
  needsAttention,
  nextView,
  rematchWords,
  resultWords,
  type Seat,
  type SeatView,
  type Session,
  shotRuns,
  shotRunWords,
} from "@flotilla/session";
import { LEGEND } from "../text/board.ts";
import { printQrCode } from "../text/qr-code.ts";
import { isQuit } from "../text/quit.ts";
import { printReview } from "../text/review.ts";
import { boards, describeLayout, heatMap, rowInWords, shipsAfloat } from "./describe.ts";
import { isRematchBegun, watchLink } from "./link.ts";
import { askForFleet } from "./placing.ts";

const CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H";

const helpWith = (labels: Labels): string => `Type a square to fire at it. Other things to type:
  hint     the expert's next shot         heat     turn the heat map on or off
  board    draw both boards               brief    stop or start drawing them each turn
  row ${rowName(1, labels)}    read out one enemy row         ships    what is afloat, and where yours lie
  resign   give this game up              quit     stop; a local game stays saved`;

/** `overtaken` means that the game moved on while the question was waiting for an answer. */
type Leaving = "quit" | "resign" | "overtaken";

function readLeaving(line: string): Leaving | undefined {
  if (isQuit(line)) return "quit";
  return /^\s*resign\s*$/i.test(line) ? "resign" : undefined;
}

/** Plays a game as prompts and replies. Shots' results come after the boards, so they stay beside the prompt. */
class LineGame {
  #drawsBoards: boolean;
  /** How many of this game's shots have been reported. */
  #told = 0;
  readonly #labels: Labels;

  constructor(
    readonly session: Session,
    readonly prompter: Prompter,
    brief: boolean,
  ) {
    this.#drawsBoards = !brief;
    this.#labels = session.settings.labels;
  }

  async run(): Promise<void> {
    const {
      seats: [first],
      greeting = [],
    } = this.session.settings;
    const against = this.session.isHotSeat ? "for two" : `against ${first.view.opponent}`;
    print(`Battleship ${against}.\n${describeRules(first.view.rules)}.`);
    print(
      [...greeting, `Type help for the commands.${this.#drawsBoards ? `\nBoards show ${LEGEND}.` : ""}`].join(
        "\n",
      ),
    );
    if (this.#drawsBoards) printQrCode(this.session.settings.invitation);
    this.#told = Math.max(0, first.view.turns.length - (shotRuns(first.view).at(-1)?.shots.length ?? 0));
    const stopWatching = watchLink(first);
    try {
      while (await this.#step());
    } finally {
      stopWatching();
    }
  }

  /** Returns false when the session is over. */
  async #step(): Promise<boolean> {
    const { session } = this;
    const seat = session.active;
    if (seat.view.link) this.#tellNews(seat.view);
    const word = await this.#waitForTurn(seat);
    const { layout, end } = seat.view;
    if (end) return this.#finish(seat);
    const leaving = word ?? (await (layout ? this.#askForMove(seat) : this.#askForFleet(seat)));
    if (seat.view.end || leaving === "overtaken") return true;
    if (leaving === "quit") return false;
    const acting = leaving
      ? seat.act({ type: leaving })
      : layout
        ? session.aimingAt(seat).fire()
        : session.confirmFleet(seat);
    await acting.catch((error) => {
      // A server may refuse a move that it could not store, and then the player tries again.
      if (seat.lost || !seat.view.link) throw error;
      print(error.message);
    });
    if (session.isHotSeat) this.#tellNews(seat.view);
    return true;
  }

  /**
   * What a person types during a remote opponent's turn is thrown away, so that it isn't fired later. Piped
   * lines are kept.
   */
  async #waitForTurn(seat: Seat): Promise<Leaving | undefined> {
    const { view } = seat;
    const turn = nextView(seat, needsAttention).then(() => undefined);
    if (needsAttention(view) || !view.link || !process.stdin.isTTY) return turn;
    if (view.link === "connected") print(`Waiting for ${view.opponent}.`);
    const read = (line: string): Leaving => {
      const leaving = readLeaving(line);
      if (!leaving) throw new RuleError("It isn't your turn. You can type quit or resign.");
      return leaving;
    };
    return this.prompter.askUntil<Leaving | undefined>("", read, turn);
  }

  #tellNews(view: SeatView): void {
    for (const run of shotRuns(view, this.#told)) print(shotRunWords(view, run, this.#labels));
    this.#told = view.turns.length;
  }

  async #askForFleet(seat: Seat): Promise<Leaving | undefined> {
    const { session } = this;
    const placing = session.placingAt(seat);
    this.#told = 0;
    if (placing.isComplete) placing.undo();
    if (session.isHotSeat)
      print(`${session.nameAt(seat)}, place your fleet while ${seat.view.opponent} looks away.`);
    const isPlaced = await askForFleet(this.prompter, placing, this.#labels, this.#drawsBoards);
    if (isPlaced && !session.isHotSeat)
      print(`Your fleet: ${describeLayout(placing.rules, placing.placed, this.#labels)}.`);
    if (session.isHotSeat && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    return isPlaced ? undefined : "quit";
  }

  async #askForMove(seat: Seat): Promise<Leaving | undefined> {
    const { view } = seat;
    const { isHotSeat } = this.session;
    const aiming = this.session.aimingAt(seat);
    if (this.#drawsBoards)
      print(`\n${boards(view, this.#labels, !isHotSeat)}\n${shipsAfloat(view, this.#labels, !isHotSeat)}`);
    if (aiming.showsHeat) await this.#printHeat(seat);
    this.#tellNews(view);
    // A remote opponent may resign, or the server close, while the question is open.
    const overtaken =
      view.link &&
      nextView(seat, ({ end, move }) => end !== undefined || move > view.move).then(
        () => "overtaken" as const,
      );
    overtaken?.catch(() => {});

    while (!aiming.isReady) {
      const whose = isHotSeat ? `${this.session.nameAt(seat)}, your` : "Your";
      const which = view.rules.turn === "salvo" ? ` ${aiming.picked.length + 1} of ${view.shotsDue}` : "";
      const leaving = await this.prompter.askUntil<Leaving | undefined>(
        `${whose} shot${which}: `,
        (line) => readLeaving(line) ?? this.#runCommand(line.trim().toLowerCase(), seat),
        overtaken,
      );
      if (leaving) return leaving;
    }
    return undefined;
  }

  async #printHeat(seat: Seat): Promise<void> {
    print(
      heatMap(
        seat.view,
        await this.session.aimingAt(seat).chances(),
        this.session.settings,
        this.#drawsBoards,
      ),
    );
  }

  /** Carries out a command, or picks the squares typed. */
  async #runCommand(line: string, seat: Seat): Promise<undefined> {
    const [{ view }, labels, aiming] = [seat, this.#labels, this.session.aimingAt(seat)];
    if (line === "help" || line === "?")
      print(helpWith(labels) + (aiming.settings.isCounted?.() ? `\n${HINT_WARNING}` : ""));
    else if (line === "hint") print(hintWords(seat.view.rules, await aiming.askHint(), labels));
    else if (line === "board") print(boards(view, labels, true));
    else if (line === "ships")
      print(
        `${shipsAfloat(view, labels, true)}\nYour fleet: ${describeLayout(view.rules, view.layout ?? [], labels)}.`,
      );
    else if (/^row\s+\w+$/.test(line)) print(rowInWords(view, line.slice(3).trim(), labels));
    else if (line === "brief") {
      this.#drawsBoards = !this.#drawsBoards;
      print(`Boards are drawn ${this.#drawsBoards ? "each turn" : "only when you type board"}.`);
    } else if (line === "heat") {
      await aiming.toggleHeat();
      await (aiming.showsHeat ? this.#printHeat(seat) : print("The heat map is off."));
    } else {
      const names = view.shotsDue > 1 ? line.split(/(?<=\d)[\s,]+(?=[a-z])/) : [line];
      aiming.pick(...names.map((name) => parseSquare(name, view.rules, labels)));
    }
  }

  async #finish(seat: Seat): Promise<boolean> {
    const [{ view }, labels] = [seat, this.#labels];
    const record = view.end?.record;
    if (this.#drawsBoards) print(`\n${boards(view, labels, true)}`);
    else if (record)
      print(`The enemy's fleet: ${describeLayout(view.rules, record.layouts[1 - view.side], labels)}.`);
    this.#tellNews(view);
    print(resultWords(view, this.session.nameAt(seat)));
    if (view.round > 1) print(`The score is ${view.score.own} to ${view.score.opponent}.`);
    while (record && process.stdin.isTTY && process.stdout.isTTY) {
      const answer = (await this.prompter.askOrEnd("Type review or rematch, or press Enter to stop: "))
        ?.trim()
        .toLowerCase();
      if (!answer || answer.startsWith("q")) break;
      if (answer === "review") printReview(record, (await this.session.review(record, seat)).graded, labels);
      if (answer !== "rematch") continue;
      await this.session.offerRematch();
      if (seat.view.link && seat.view.end) print(rematchWords(seat.view));
      if (await isRematchBegun(seat)) return true;
      print(seat.view.end?.rematch.declined ? rematchWords(seat.view) : `${view.opponent} has left.`);
    }
    return false;
  }
}

export function playInLines(session: Session, brief: boolean): Promise<void> {
  return Prompter.during((prompter) => new LineGame(session, prompter, brief).run());
}
