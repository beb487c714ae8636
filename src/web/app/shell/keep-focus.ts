/** The heading of the smallest of these elements that is still on the page and has one. */
function nearestHeading(path: Element[]): HTMLElement | undefined {
  return path
    .filter(({ isConnected }) => isConnected)
    .map((element) => element.querySelector<HTMLElement>('main :is(h1, h2, h3)'))
    .find((heading) => heading !== null);
}

/**
 * A button may remove itself, or the card that opened a modal. The browser would then drop focus,
 * and a screen reader would lose its place, so focus goes to the nearest heading.
 */
export function keepFocus(): () => void {
  let focused: Element | undefined;
  /** From what last had focus outside any modal or menu, outwards. */
  let path: Element[] = [document.body];

  const note = (event: FocusEvent): void => {
    const elements = event.composedPath().filter((each) => each instanceof Element);
    [focused] = elements;
    if (!focused?.closest('.cf-modal-layer, .menu-popup')) path = elements;
  };

  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    // A modal gives focus back to its opener, and a form moves focus among its own questions.
    const [opener] = path;
    if (opener !== document.body && opener?.isConnected) return;
    if (path.some((element) => element.isConnected && element.matches('form'))) return;
    const heading = nearestHeading(path);
    heading?.setAttribute('tabindex', '-1');
    heading?.focus({ preventScroll: true });
  });

  addEventListener('focusin', note);
  observer.observe(document.body, { childList: true, subtree: true });
  return () => {
    removeEventListener('focusin', note);
    observer.disconnect();
  };
}
