import type { Observable } from "@flotilla/session";
import { useEffect, useReducer } from "preact/hooks";

/** Draws the component again whenever the model changes. */
export function useModel(model: Observable): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    // It may have changed between the first drawing and now.
    redraw(undefined);
    return model.subscribe(() => redraw(undefined));
  }, [model]);
}
