import { Unreachable } from "@flotilla/net/error";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Page, Trouble } from "./page.tsx";

const RETRY_MS = 3000;

interface Props<Value> {
  /** Called once, and retried while the server is unreachable. To reload, change the component's `key`. */
  load(): Value | Promise<Value>;
  readonly waiting?: string;
  /** Extra buttons to show if loading fails. */
  readonly remedy?: ComponentChildren;
  children(value: Value): JSX.Element;
}

/** Shows a waiting page until `load` finishes, and then either `children` or an error page. */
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
