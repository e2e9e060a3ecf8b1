import { useEffect } from "preact/hooks";

/** Binds keyboard shortcuts for the whole screen. They are ignored while a form field has the focus. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches("input, select, textarea");
      const action = actions[event.key] ?? actions[event.key.toLowerCase()];
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented)
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [actions]);
}
