import { LEVELS } from "@flotilla/ai";
import { printable } from "@flotilla/command";
import { describeRules, PRESETS, type Rules } from "@flotilla/engine";
import type { NewGame } from "../game/local.ts";
import { style } from "../text/board.ts";
import type { Frame, Key, Screen } from "./screen.ts";

interface Item {
  readonly label: string;
  /** What Enter does. On a setting it starts a game, so that a choice needs no trip back up. */
  choose(): Promise<void>;
  /** What left and right do. */
  change?(step: number): void;
}

export interface StartActions {
  play(game: NewGame): Promise<void>;
  /** Only if there is an unfinished game. */
  resume?(): Promise<void>;
  quit(): void;
}

const cycle = (index: number, step: number, length: number): number => (index + step + length) % length;

export class StartScreen implements Screen {
  readonly #ruleSets: readonly (readonly [string, Rules])[];
  #ruleSet: number;
  #level: number;
  #selected = 0;
  #problem = "";

  constructor(
    readonly game: NewGame,
    readonly actions: StartActions,
  ) {
    const isGiven = (rules: Rules): boolean => describeRules(rules) === describeRules(game.rules);
    const presets = Object.entries(PRESETS);
    this.#ruleSets = presets.some(([, rules]) => isGiven(rules))
      ? presets
      : [["custom", game.rules], ...presets];
    this.#ruleSet = this.#ruleSets.findIndex(([, rules]) => isGiven(rules));
    this.#level = LEVELS.findIndex(({ strategy }) => strategy === game.ai);
  }

  frame(): Frame {
    const items = this.#items().map(({ label }, index) =>
      index === this.#selected ? style(["bold", "cyan"], `> ${label}`) : `  ${label}`,
    );
    const levels = LEVELS.map(({ name, meanShots }, index) => {
      const line = `${name.padEnd(8)}${meanShots.toFixed(1)} shots`;
      return index === this.#level ? style("bold", `* ${line}`) : `  ${line}`;
    });
    return {
      title: "New game",
      panels: [
        { width: 28, lines: ["", ...items] },
        { width: 40, lines: ["", style("bold", "Average to sink the classic fleet"), ...levels] },
      ],
      messages: [
        `${describeRules(this.#ruleSets[this.#ruleSet][1])}.`,
        ...(this.#problem ? [style("red", this.#problem)] : []),
      ],
      keys: [
        ["Up/Down", "select"],
        ["Left/Right", "change"],
        ["Enter", "start"],
        ["Q", "quit"],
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
    else if (key === "escape" || /^q$/i.test(key)) this.actions.quit();
    else if (key === "enter" || key === " ") {
      await item.choose().catch((error: Error) => {
        this.#problem = printable(error.message);
      });
    }
  }

  #items(): Item[] {
    const [ruleName, rules] = this.#ruleSets[this.#ruleSet];
    const { name: levelName, strategy: ai } = LEVELS[this.#level];
    const { play, resume } = this.actions;
    const choose = (): Promise<void> => play({ ...this.game, rules, ai });
    const changeLevel = (step: number): void => {
      this.#level = cycle(this.#level, step, LEVELS.length);
    };
    const changeRules = (step: number): void => {
      this.#ruleSet = cycle(this.#ruleSet, step, this.#ruleSets.length);
    };
    return [
      { label: "Play the computer", choose, change: changeLevel },
      ...(resume ? [{ label: "Continue the last game", choose: resume }] : []),
      { label: "Hot seat, for two", choose: () => play({ ...this.game, rules, hotseat: true }) },
      { label: `Level  < ${levelName} >`, choose, change: changeLevel },
      { label: `Rules  < ${ruleName} >`, choose, change: changeRules },
    ];
  }
}
