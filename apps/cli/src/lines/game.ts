import { advise } from "@flotilla/ai";
import { Prompter, print } from "@flotilla/command";
import { describeRules, parseSquare, RuleError, type Square } from "@flotilla/engine";
import {
  type Action,
  hintWords,
  nextView,
  pick,
  resultWords,
  type Seat,
  type SeatView,
  seatSeed,
  shooterView,
  volleys,
  volleyWords,
} from "@flotilla/play";
import { Random } from "@flotilla/random";
import { activeSeat, needsAttention, offerRematch, playerName, type Sitting } from "../game/sitting.ts";
import { LEGEND } from "../text/board.ts";
import { printReview } from "../text/review.ts";
import { boards, heatMap, rowInWords, shipsAfloat } from "./describe.ts";
import { watchLink } from "./link.ts";
import { askForLayout, describeLayout } from "./placing.ts";

const CLEAR_SCREEN = "\x1b[2J\x1b[3J\x1b[H";
const HELP = `Type a square to fire at it. Other things to type:
  hint     the expert's next shot         heat     turn the heat map on or off
  board    draw both boards               brief    stop or start drawing them each turn
  row B    read out one enemy row         ships    what is afloat, and where yours lie
  resign   give this game up              quit     stop; a local game stays saved`;

const RESIGN: Action = { type: "resign" };

function readLeaving(line: string): Action | "quit" | undefined {
  if (/^\s*(quit|exit)\s*$/i.test(line)) return "quit";
  return /^\s*resign\s*$/i.test(line) ? RESIGN : undefined;
}

/** A game as questions and answers. The newest thing always comes last, just before the question. */
class LineGame {
  #drawsBoards: boolean;
  #showsHeat = false;
  /** How many of this game's shots have been reported. */
  #told = 0;
  readonly #isHotSeat: boolean;

  constructor(
    readonly sitting: Sitting,
    readonly prompter: Prompter,
    brief: boolean,
  ) {
    this.#drawsBoards = !brief;
    this.#isHotSeat = sitting.seats.length > 1;
  }

  async run(): Promise<void> {
    const [first] = this.sitting.seats;
    const against = this.#isHotSeat ? "for two" : `against ${first.view.opponent}`;
    print(`Battleship ${against}.\n${describeRules(first.view.rules)}.`);
    print(
      [
        ...this.sitting.greeting,
        `Type help for the commands.${this.#drawsBoards ? `\nBoards show ${LEGEND}.` : ""}`,
      ].join("\n"),
    );
    this.#told = Math.max(0, first.view.turns.length - (volleys(first.view).at(-1)?.shots.length ?? 0));
    const stopWatching = watchLink(first);
    try {
      while (await this.#step());
    } finally {
      stopWatching();
    }
  }

  /** Returns false when the sitting is over. */
  async #step(): Promise<boolean> {
    const seat = activeSeat(this.sitting);
    if (seat.view.link) this.#tellNews(seat.view);
    const word = await this.#waitForTurn(seat);
    const { layout, end } = seat.view;
    if (end) return this.#finish(seat);
    const action = word ?? (await (layout ? this.#askForMove(seat) : this.#askForFleet(seat)));
    if (seat.view.end) return true;
    if (action === "quit") return false;
    await seat.act(action).catch((error) => {
      // A server may refuse a move that it could not store, and then the player tries again.
      if (seat.lost || !seat.view.link) throw error;
      print(error.message);
    });
    if (this.#isHotSeat) this.#tellNews(seat.view);
    return true;
  }

  /** A person may type during a remote opponent's turn, and none of that must be fired later. A script's lines wait. */
  async #waitForTurn(seat: Seat): Promise<Action | "quit" | undefined> {
    const { view } = seat;
    const turn = nextView(seat, needsAttention).then(() => undefined);
    if (needsAttention(view) || !view.link || !process.stdin.isTTY) return turn;
    if (view.link === "connected") print(`Waiting for ${view.opponent}.`);
    const read = (line: string): Action | "quit" => {
      const leaving = readLeaving(line);
      if (!leaving) throw new RuleError("It isn't your turn. You can type quit or resign.");
      return leaving;
    };
    return this.prompter.askUntil<Action | "quit" | undefined>("", read, turn);
  }

  #tellNews(view: SeatView): void {
    for (const volley of volleys(view, this.#told)) print(volleyWords(view, volley, this.sitting.base));
    this.#told = view.turns.length;
  }

  async #askForFleet(seat: Seat): Promise<Action | "quit"> {
    const { base, board, seed, seats } = this.sitting;
    const { rules, round } = seat.view;
    this.#told = 0;
    if (board && seat === seats[0] && round === 1) return { type: "place", layout: board };
    if (this.#isHotSeat)
      print(`${playerName(this.sitting, seat)}, place your fleet while ${seat.view.opponent} looks away.`);
    const random = new Random(seatSeed(seed, seat.view), "placing");
    const layout = await askForLayout(this.prompter, { rules, base, random, drawsBoards: this.#drawsBoards });
    if (layout && !this.#isHotSeat) print(`Your fleet: ${describeLayout(rules, layout, base)}.`);
    if (this.#isHotSeat && process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    return layout ? { type: "place", layout } : "quit";
  }

  async #askForMove(seat: Seat): Promise<Action | "quit"> {
    const { view } = seat;
    const { base } = this.sitting;
    if (this.#drawsBoards) print(`\n${boards(view, base, !this.#isHotSeat)}\n${shipsAfloat(view)}`);
    if (this.#showsHeat) print(heatMap(view, base, this.#drawsBoards));
    this.#tellNews(view);

    // A remote opponent may resign, or the server close, while the question is open.
    const overtaken =
      view.link &&
      nextView(seat, ({ end, move }) => end !== undefined || move > view.move).then(() => "quit" as const);
    overtaken?.catch(() => {});
    let picked: readonly Square[] = [];
    while (picked.length < view.shotsDue) {
      const whose = this.#isHotSeat ? `${playerName(this.sitting, seat)}, your` : "Your";
      const which = view.rules.turn === "salvo" ? ` ${picked.length + 1} of ${view.shotsDue}` : "";
      const answer = await this.prompter.askUntil(
        `${whose} shot${which}: `,
        (line) => readLeaving(line) ?? this.#read(line.trim().toLowerCase(), view, picked),
        overtaken,
      );
      if (answer === "quit" || "type" in answer) return answer;
      picked = answer;
    }
    return { type: "fire", squares: picked };
  }

  /** Carries out a command, or adds the squares typed to those picked. */
  #read(line: string, view: SeatView, picked: readonly Square[]): readonly Square[] {
    const { base, allowsHints } = this.sitting;
    if ((line === "hint" || line === "heat") && !allowsHints)
      throw new RuleError("There are no hints over a network.");

    if (line === "help" || line === "?") print(HELP);
    else if (line === "hint") print(hintWords(advise(shooterView(view, picked)), base));
    else if (line === "board") print(boards(view, base, true));
    else if (line === "ships")
      print(`${shipsAfloat(view)}\nYour fleet: ${describeLayout(view.rules, view.layout ?? [], base)}.`);
    else if (/^row\s+[a-z]$/.test(line)) print(rowInWords(view, line.slice(-1), base));
    else if (line === "brief") {
      this.#drawsBoards = !this.#drawsBoards;
      print(`Boards are drawn ${this.#drawsBoards ? "each turn" : "only when you type board"}.`);
    } else if (line === "heat") {
      this.#showsHeat = !this.#showsHeat;
      print(this.#showsHeat ? heatMap(view, base, this.#drawsBoards) : "The heat map is off.");
    } else {
      const names = view.shotsDue > 1 ? line.split(/(?<=\d)[\s,]+(?=[a-z])/) : [line];
      return names.reduce(
        (squares, name) => pick(view, squares, parseSquare(name, view.rules, base), base),
        picked,
      );
    }
    return picked;
  }

  async #finish(seat: Seat): Promise<boolean> {
    const { view } = seat;
    const { base } = this.sitting;
    const record = view.end?.record;
    if (this.#drawsBoards) print(`\n${boards(view, base, true)}`);
    else if (record)
      print(`The enemy's fleet: ${describeLayout(view.rules, record.layouts[1 - view.side], base)}.`);
    this.#tellNews(view);
    print(resultWords(view, playerName(this.sitting, seat)));
    if (view.round > 1) print(`The score is ${view.score.own} to ${view.score.opponent}.`);

    while (record && process.stdin.isTTY && process.stdout.isTTY) {
      const answer = (await this.prompter.askOrEnd("Type review or rematch, or press Enter to stop: "))
        ?.trim()
        .toLowerCase();
      if (!answer || answer.startsWith("q")) break;
      if (answer === "review") printReview(record, base);
      if (answer !== "rematch") continue;
      await offerRematch(this.sitting);
      if (seat.view.link && seat.view.end) print(`Waiting for ${view.opponent} to accept.`);
      const next = await nextView(seat, ({ round, link }) => round > view.round || link === "opponent-away");
      if (next.round > view.round) return true;
      print(`${view.opponent} has left.`);
    }
    return false;
  }
}

export function playInLines(sitting: Sitting, brief: boolean): Promise<void> {
  return Prompter.during((prompter) => new LineGame(sitting, prompter, brief).run());
}
