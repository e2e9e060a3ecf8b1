import { Unreachable } from "@flotilla/net/error";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page, Trouble } from "./page.tsx";

const RETRY_MS = 3000;

interface Props<Value> {
  /** Called once, and again for as long as the server is unreachable. Give the component a key to load again. */
  load(): Value | Promise<Value>;
  readonly waiting?: string;
  /** What else can be done if it fails. */
  readonly remedy?: ComponentChildren;
  children(value: Value): JSX.Element;
}

/** A screen that has to wait for something, and says what to do if that fails. */
export function Loaded<Value>({ load, waiting = "Opening…", remedy, children }: Props<Value>): JSX.Element {
  const [outcome, setOutcome] = useState<{ value: Value } | { error: Error }>();
  const tryLoading = (): void =>
    void Promise.resolve()
      .then(load)
      .then(
        (value) => setOutcome({ value }),
        (error) => setOutcome({ error }),
      );
  const isUnreachable = outcome && "error" in outcome && outcome.error instanceof Unreachable;

  useEffect(tryLoading, []);
  useEffect(() => {
    const retry = isUnreachable ? setTimeout(tryLoading, RETRY_MS) : undefined;
    return () => clearTimeout(retry);
  }, [outcome]);

  if (!outcome) return <Page title={waiting} />;
  if ("value" in outcome) return children(outcome.value);
  if (!isUnreachable) return <Trouble problem={outcome.error.message}>{remedy}</Trouble>;
  return (
    <Page title="Waiting for the server">
      <p>It doesn't answer. The game will open by itself once it does.</p>
    </Page>
  );
}
