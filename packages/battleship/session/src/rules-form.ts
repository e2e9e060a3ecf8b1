import {
  FEEDBACKS,
  type Feedback,
  formatFleet,
  type Labels,
  makeRules,
  PRESETS,
  type Preset,
  parseFleet,
  parseSize,
  presetOf,
  RuleError,
  type Rules,
  searchLayout,
} from "@flotilla/engine";
import { Random } from "@flotilla/random";
import { plural } from "@flotilla/report/text";
import { Observable } from "./observable.ts";

export type FieldName = "Rules" | "Size" | "Fleet" | "Touching" | "Answers" | "Turn" | "Letters" | "Numbers";

export interface Field {
  readonly name: FieldName;
  readonly value: string;
  /** Without choices, the field is free text. */
  readonly choices?: readonly string[];
  /** Display text for choices whose values are command-line terms, keyed by value. */
  readonly captions?: Readonly<Record<string, string>>;
  /** What this value means, in a sentence. */
  readonly meaning: string;
}

const CUSTOM = "your own";
const SALVO_SIZES = [2, 3, 4, 5, 6, 7];

const PRESET_WORDS: Readonly<Record<Preset, string>> = {
  classic: "Five ships, one shot a turn, and a sunk ship is named.",
  salvo: "Five ships, and each turn you fire a shot for each of yours afloat.",
  streak: "Five ships, and a hit earns another shot.",
  russian: "Ten ships that may not touch, and a hit earns another shot.",
  hasbro: "The rules in the box: every hit names its ship.",
  shapes: "Four bent ships and a short one, which may be turned and flipped.",
};

const FEEDBACK_WORDS: Readonly<Record<Feedback, string>> = {
  silent: "You are told only hit or miss, even when a ship sinks.",
  unnamed: "You are told that a ship sank but not which, as in most paper games.",
  named: "You are told which ship sank.",
  outline: "A sunk ship is named and its squares are shown, as in most online games.",
  "every-hit": "Every hit names its ship, as in the boxed game.",
};

const TURN_WORDS: Readonly<Record<Rules["turn"], string>> = {
  single: "Players take turns, one shot each.",
  streak: "A hit earns another shot.",
  salvo: "You fire a shot for each of your ships afloat, all chosen before any is answered.",
};

const CAPTIONS: Partial<Record<FieldName, Field["captions"]>> = {
  Answers: {
    silent: "hit or miss only",
    unnamed: "sunk, but not which",
    named: "which ship sank",
    outline: "sunk ships are shown",
    "every-hit": "which ship was hit",
  },
  Turn: { single: "one shot", streak: "again after a hit", salvo: "a shot for each ship" },
};

function turnMeaning({ turn, salvoSize }: Pick<Rules, "turn" | "salvoSize">): string {
  return salvoSize
    ? `You fire ${salvoSize} shots a turn, all chosen before any is answered.`
    : TURN_WORDS[turn];
}

/** The rules in sentences, for someone who is about to play them. */
export function explainRules(rules: Rules): string {
  const preset = presetOf(rules);
  if (preset) return PRESET_WORDS[preset];
  const ships = `${plural(rules.fleet.length, "ship")} on a board of ${rules.rows}x${rules.cols}`;
  return `${ships}${rules.touching ? "" : ", not touching"}. ${turnMeaning(rules)} ${FEEDBACK_WORDS[rules.feedback]}`;
}

type Values = Record<Exclude<FieldName, "Rules">, string>;

function valuesOf(rules: Rules): Omit<Values, "Letters" | "Numbers"> {
  return {
    Size: `${rules.rows}x${rules.cols}`,
    Fleet: formatFleet(rules),
    Touching: rules.touching ? "allowed" : "forbidden",
    Answers: rules.feedback,
    Turn: rules.salvoSize ? `salvo of ${rules.salvoSize}` : rules.turn,
  };
}

function rulesOf({ Size, Fleet, Touching, Answers, Turn }: Values): Rules {
  const [turn, size] = Turn.split(" of ");
  return makeRules({
    ...parseSize(Size),
    ...parseFleet(Fleet),
    touching: Touching === "allowed",
    feedback: Answers as Feedback,
    turn: turn as Rules["turn"],
    salvoSize: size ? Number(size) : undefined,
  });
}

/** The form for choosing rules. While its values are invalid, `problem` says why. */
export class RulesForm extends Observable {
  #values: Values;
  #outcome!: { readonly rules?: Rules; readonly problem?: string };

  constructor(rules: Rules, { letters = "rows", columnsFrom = 0 }: Labels = {}) {
    super();
    this.#values = { ...valuesOf(rules), Letters: letters, Numbers: `from ${columnsFrom}` };
    this.#check();
  }

  get rules(): Rules | undefined {
    return this.#outcome.rules;
  }

  get problem(): string | undefined {
    return this.#outcome.problem;
  }

  /** Only the labels that differ from the default, so that a saved game has no needless keys. */
  get labels(): Labels {
    const { Letters, Numbers } = this.#values;
    return {
      letters: Letters === "columns" ? Letters : undefined,
      columnsFrom: Numbers === "from 1" ? 1 : undefined,
    };
  }

  get fields(): readonly Field[] {
    const values = this.#values;
    const { rules } = this;
    const presets = Object.keys(PRESETS) as Preset[];
    const preset = rules && presetOf(rules);
    const field = (name: keyof Values, meaning: string, choices?: readonly string[]): Field => ({
      name,
      value: values[name],
      meaning,
      choices,
      captions: CAPTIONS[name],
    });
    const [turn, salvoSize = 0] = values.Turn.split(" of ");
    return [
      {
        name: "Rules",
        value: preset ?? CUSTOM,
        choices: presets,
        meaning: preset ? PRESET_WORDS[preset] : "Rules of your own.",
      },
      field("Size", "Rows by columns, up to 26x26."),
      field("Fleet", "Lengths, or shapes drawn in rows: xxx/x.. is an L. Put commas between ships."),
      field(
        "Touching",
        values.Touching === "allowed"
          ? "Ships may lie side by side."
          : "Ships may not touch, even at a corner.",
        ["allowed", "forbidden"],
      ),
      field("Answers", FEEDBACK_WORDS[values.Answers as Feedback], FEEDBACKS),
      field("Turn", turnMeaning({ turn: turn as Rules["turn"], salvoSize: Number(salvoSize) }), [
        ...new Set([
          ...Object.keys(TURN_WORDS),
          ...SALVO_SIZES.map((size) => `salvo of ${size}`),
          values.Turn,
        ]),
      ]),
      field(
        "Letters",
        values.Letters === "rows" ? "Letters go down the side." : "Letters go along the top.",
        ["rows", "columns"],
      ),
      field(
        "Numbers",
        values.Numbers === "from 0" ? "The first square is A0." : "The first square is A1, as on paper.",
        ["from 0", "from 1"],
      ),
    ];
  }

  set(name: FieldName, value: string): void {
    this.#values = {
      ...this.#values,
      ...(name === "Rules" ? valuesOf(PRESETS[value as Preset]) : { [name]: value }),
    };
    this.#check();
    this.changed();
  }

  #check(): void {
    try {
      const rules = rulesOf(this.#values);
      searchLayout(rules, new Random("trial"));
      this.#outcome = { rules };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#outcome = { problem: error.message };
    }
  }
}
