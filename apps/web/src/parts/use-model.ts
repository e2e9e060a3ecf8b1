import type { Observable } from "@flotilla/session";
import { useEffect, useReducer } from "preact/hooks";

/** Draws the component again whenever the model changes. */
export function useModel(model: Observable): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    // The model may have changed between the first render and this subscription.
    redraw(undefined);
    return model.subscribe(() => redraw(undefined));
  }, [model]);
}
