/** When the focused control goes or is disabled, the focus moves to the screen's main one, and not back to the top. */
export function keepFocusIn(root: HTMLElement): void {
  const rescue = (): void => {
    const { activeElement: focused } = document;
    const isAdrift = !focused || focused === document.body || focused.matches(":disabled, h1");
    const main = root.querySelector<HTMLElement>("[data-main]") ?? root.querySelector("h1");
    if (isAdrift && main !== focused) main?.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(root, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled"],
  });
  // Pressing a disabled control drops the focus without changing the page.
  root.addEventListener("pointerup", ({ target }) => {
    if (target instanceof Element && target.closest(":disabled")) rescue();
  });
}
