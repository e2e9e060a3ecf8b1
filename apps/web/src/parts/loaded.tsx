import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page, Trouble } from "./page.tsx";

interface Props<Value> {
  /** Called once. Give the component a key to load again. */
  load(): Value | Promise<Value>;
  readonly waiting?: string;
  /** What else can be done if it fails. */
  readonly remedy?: ComponentChildren;
  children(value: Value): JSX.Element;
}

/** A screen that has to wait for something, and says what to do if that fails. */
export function Loaded<Value>({ load, waiting = "Opening…", remedy, children }: Props<Value>): JSX.Element {
  const [outcome, setOutcome] = useState<{ value: Value } | { problem: string }>();
  useEffect(() => {
    Promise.resolve()
      .then(load)
      .then(
        (value) => setOutcome({ value }),
        (error) => setOutcome({ problem: error.message }),
      );
  }, []);
  if (!outcome) return <Page title={waiting} />;
  return "value" in outcome ? children(outcome.value) : <Trouble problem={outcome.problem}>{remedy}</Trouble>;
}
