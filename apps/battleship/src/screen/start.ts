import { LEVELS, type StrategyName } from "@flotilla/ai";
import { describeRules, type Labels, type Rules, type Square } from "@flotilla/engine";
import { printable } from "@flotilla/report/text";
import { type Field, RulesForm, type Session } from "@flotilla/session";
import { style } from "../text/board.ts";
import { OTHER_ROWS } from "./compose.ts";
import { type Frame, type Key, listPanel, type Screen, type Size } from "./screen.ts";

const MENU_WIDTH = 38;
const LABEL_WIDTH = 10;

export interface GameChoice extends Labels {
  readonly rules: Rules;
  readonly ai: StrategyName;
  readonly hotseat?: boolean;
}

export interface StartActions {
  play(choice: GameChoice): Promise<Session>;
  /** Present only if there is an unfinished game. */
  resume?(): Promise<Session>;
}

const MENU_ACTIONS = {
  host: [
    "Invite a friend",
    "Opens one game to your local network, and gives you a link and a QR code for it.",
  ],
  daily: ["The daily board", "The same for everyone today, with the expert's score as par."],
  puzzle: ["Puzzles", "Your own mistakes again, and positions whose best shot is proved."],
  games: ["My games", "Resume or review any game."],
  stats: ["Progress", "Your record, your aim over time, and your habits."],
} as const;

/** A menu choice other than a local game. The caller carries it out once the menu has closed. */
export interface MenuAction {
  readonly name: keyof typeof MENU_ACTIONS | "join";
  readonly rules: Rules;
  readonly labels: Labels;
  readonly link: string;
}

interface Item {
  readonly label: string;
  readonly meaning?: string;
  /** What Enter does. By default it starts a game, so the user needn't move back up to "Play". */
  choose?(): Promise<Session | MenuAction>;
  /** Called with -1 for the left arrow key, and 1 for the right. */
  change?(step: number): void;
  /** Called with each typed character or backspace. */
  edit?(key: Key): void;
}

const cycle = (index: number, step: number, length: number): number =>
  index < 0 ? 0 : (index + step + length) % length;

function typedItem(name: string, value: string, meaning: string, set: (value: string) => void): Item {
  const room = MENU_WIDTH - LABEL_WIDTH - 4;
  return {
    label: name.padEnd(LABEL_WIDTH) + (value.length > room ? `…${value.slice(-room)}` : value),
    meaning,
    edit: (key) => set(key === "backspace" ? value.slice(0, -1) : value + key),
  };
}

export class StartScreen implements Screen {
  readonly #form: RulesForm;
  #level: number;
  #selected = 0;
  #problem = "";
  #link = "";

  constructor(
    given: GameChoice,
    readonly actions: StartActions,
    readonly leave: (choice?: Session | MenuAction) => void,
  ) {
    this.#form = new RulesForm(given.rules, given);
    this.#level = LEVELS.findIndex(({ strategy }) => strategy === given.ai);
  }

  frame({ rows }: Size): Frame {
    const items = this.#items();
    const { meaning, edit } = items[this.#selected];
    const lines = items.map(({ label }, index) =>
      index === this.#selected ? style(["bold", "cyan"], `> ${label}${edit ? "_" : ""}`) : `  ${label}`,
    );
    const levels = LEVELS.map(({ name, meanShots }, index) => {
      const line = `${name.padEnd(9)}${meanShots.toFixed(1)} shots`;
      return index === this.#level ? style("bold", `* ${line}`) : `  ${line}`;
    });
    const { rules, problem = this.#problem } = this.#form;
    return {
      title: "New game",
      panels: [
        listPanel(lines, this.#selected, MENU_WIDTH, Math.max(1, rows - OTHER_ROWS)),
        { width: 30, lines: [style("bold", "Shots to sink a classic fleet"), ...levels] },
      ],
      messages: [
        meaning ?? (rules ? `${describeRules(rules)}.` : ""),
        ...(problem ? [style("red", printable(problem))] : []),
      ],
      keys: [
        ["Up/Down", "select"],
        edit ? ["Type, Backspace", "edit"] : ["Left/Right", "change"],
        ["Enter", "start"],
        [edit ? "Esc" : "Q", "quit"],
      ],
    };
  }

  async press(key: Key): Promise<void> {
    const items = this.#items();
    const item = items[this.#selected];
    this.#problem = "";
    if (key === "up" || key === "down")
      this.#selected = cycle(this.#selected, key === "up" ? -1 : 1, items.length);
    else if (key === "left" || key === "right") item.change?.(key === "left" ? -1 : 1);
    else if (item.edit && (key === "backspace" || key.length === 1)) item.edit(key);
    else if (key === "escape" || /^q$/i.test(key)) this.leave();
    else if (key === "enter" || key === " ") {
      await (item.choose?.() ?? this.#play(false)).then(this.leave, (error: Error) => {
        this.#problem = error.message;
      });
    }
  }

  async click({ row }: Square): Promise<void> {
    const { choose, change, edit } = this.#items()[row];
    this.#selected = row;
    if (!edit) await this.press(choose || !change ? "enter" : "right");
  }

  async #menuAction(name: MenuAction["name"]): Promise<MenuAction> {
    const { rules, labels, problem } = this.#form;
    if (!rules) throw new Error(problem);
    if (name === "join" && !this.#link) throw new Error("Paste or type the link first.");
    return { name, rules, labels, link: this.#link };
  }

  async #play(hotseat: boolean): Promise<Session> {
    const { rules, labels, problem } = this.#form;
    if (!rules) throw new Error(problem);
    return this.actions.play({ ...labels, rules, ai: LEVELS[this.#level].strategy, hotseat });
  }

  #itemFor({ name, value, choices, meaning }: Field): Item {
    const label = name.padEnd(LABEL_WIDTH);
    const set = (changed: string): void => this.#form.set(name, changed);
    if (choices)
      return {
        label: `${label}< ${value} >`,
        meaning,
        change: (step) => set(choices[cycle(choices.indexOf(value), step, choices.length)]),
      };
    return typedItem(name, value, meaning, set);
  }

  #items(): Item[] {
    const { resume } = this.actions;
    const change = (step: number): void => {
      this.#level = cycle(this.#level, step, LEVELS.length);
    };
    const [invite, ...study] = Object.entries(MENU_ACTIONS).map(([name, [label, meaning]]) => ({
      label,
      meaning,
      choose: () => this.#menuAction(name as MenuAction["name"]),
    }));
    const link = typedItem(
      "Join link",
      this.#link,
      "Paste a friend's invitation here, and press Enter.",
      (text) => {
        this.#link = text;
      },
    );
    return [
      ...(resume ? [{ label: "Continue the last game", choose: resume }] : []),
      { label: "Play the computer", change, choose: () => this.#play(false) },
      { label: "Hot seat, for two", choose: () => this.#play(true) },
      { label: `${"Level".padEnd(LABEL_WIDTH)}< ${LEVELS[this.#level].name} >`, change },
      ...this.#form.fields.map((field) => this.#itemFor(field)),
      invite,
      { ...link, choose: () => this.#menuAction("join") },
      ...study,
    ];
  }
}
