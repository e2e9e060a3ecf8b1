const DOUBLE_TAP_MS = 450;
/** The greatest distance between the two taps of a double tap. */
const DOUBLE_TAP_PIXELS = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly target: Element;
}

function isDeliberateTap(first: Tap, { event, target }: Tap): boolean {
  const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
  if (event.timeStamp - first.event.timeStamp > DOUBLE_TAP_MS || distance > DOUBLE_TAP_PIXELS) return true;
  // After a click on a label, the browser sends a second click to the label's control.
  if (target !== first.target && first.target.closest("label")?.control === target) return true;
  if (target === first.target) return target.matches("[data-repeats]");
  return [first.target, target].every((each) => each.isConnected && each.matches(".square"));
}

/**
 * Ignores the second tap of a double tap, even if another control has appeared under it. A control that is
 * meant to be tapped twice, such as a stepper, opts out with the attribute `data-repeats`.
 */
export function ignoreSecondTaps(): void {
  let last: Tap | undefined;
  const hear = (event: MouseEvent): void => {
    // `detail` is the click count, which is 0 for a click made by a key or a script.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const tap = { event, target: event.target.closest("button") ?? event.target };
    if (!last || isDeliberateTap(last, tap)) {
      last = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", hear, { capture: true });
}
