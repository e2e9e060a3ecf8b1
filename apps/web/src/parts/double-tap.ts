const DOUBLE_TAP_MS = 450;
/** How far a thumb strays between the two taps. */
const DOUBLE_TAP_PIXELS = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly target: Element;
}

function isMeant(first: Tap, { event, target }: Tap): boolean {
  const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
  if (event.timeStamp - first.event.timeStamp > DOUBLE_TAP_MS || distance > DOUBLE_TAP_PIXELS) return true;
  // The browser repeats a click on a label, for the label's control.
  if (target !== first.target && first.target.closest("label")?.control === target) return true;
  if (target === first.target) return target.matches("[data-repeats]");
  return [first.target, target].every((each) => each.isConnected && each.matches(".square"));
}

/**
 * Makes a double tap do one thing, whatever has appeared under the thumb since the first tap. A control
 * that is meant to be tapped twice, such as a stepper, has the attribute `data-repeats`.
 */
export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  const hear = (event: MouseEvent): void => {
    // A click made by a key or a script has no count of taps.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const tap = { event, target: event.target.closest("button") ?? event.target };
    if (!last || isMeant(last, tap)) {
      last = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", hear, { capture: true });
}
