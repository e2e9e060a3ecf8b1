/**
 * If the focused control is removed or disabled, moves the focus to the screen's main control. The browser
 * would drop it, and a keyboard user would have to start again from the top.
 */
export function keepFocusIn(root: HTMLElement): void {
  const restore = (): void => {
    const { activeElement: focused } = document;
    const isLost = !focused || focused === document.body || focused.matches(":disabled, h1");
    const main = root.querySelector<HTMLElement>("[data-main]") ?? root.querySelector("h1");
    if (isLost && main !== focused) main?.focus({ preventScroll: true });
  };
  new MutationObserver(restore).observe(root, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
  // Pressing a disabled control drops the focus without changing the page.
  root.addEventListener("pointerup", ({ target }) => {
    if (target instanceof Element && target.closest(":disabled")) restore();
  });
}
