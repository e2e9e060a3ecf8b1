import type { Table } from "./text/index.ts";

export interface Plot {
  readonly kind: "line" | "bar" | "scatter";
  readonly xLabel: string;
  readonly yLabel: string;
  readonly series: readonly {
    readonly name: string;
    readonly points: readonly (readonly [number, number])[];
    /** A name for each point. */
    readonly labels?: readonly string[];
  }[];
  /** For a plot of chances: the percentage to mark as fair with a line. The y axis is then 0 to 100. */
  readonly fair?: number;
}

export interface HeatMap {
  readonly kind: "heat";
  readonly title: string;
  readonly rowLabels: readonly string[];
  /** By default, numbers from 0. */
  readonly columnLabels?: readonly string[];
  /** Percentages, by row and column. NaN leaves a square blank. */
  readonly values: readonly (readonly number[])[];
  /**
   * The percentage that counts as fair. Squares nearest to it are outlined, and those above and below it get
   * the two sides' colours.
   */
  readonly fair?: number;
  /** Set to false where neighbouring squares are unrelated, so that an outline would mean nothing. */
  readonly outlinesFair?: boolean;
}

export type Chart = Plot | HeatMap;

export interface Section {
  readonly heading: string;
  readonly text?: string;
  readonly charts?: readonly Chart[];
  readonly table?: Table;
  /** A program's output, to show exactly as it is. */
  readonly code?: string;
  /** Markup that goes on a page unescaped, so it must hold none of a user's text. */
  readonly html?: string;
}

/** A result in words, tables and charts. The terminal, an HTML file and the site each draw it differently. */
export interface Report {
  readonly title: string;
  /** What was found, in a sentence. */
  readonly conclusion: string;
  /** Anything that went wrong, or that makes the result incomplete. */
  readonly warnings?: readonly string[];
  /** The settings needed to repeat the run. */
  readonly settings: Readonly<Record<string, string>>;
  readonly sections: readonly Section[];
}
