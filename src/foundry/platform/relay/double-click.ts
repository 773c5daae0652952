const AFTER_SECOND_CLICK_MS = 250;

let secondClickAt = -Infinity;

/** Whether what runs now follows from the second click of a double click. The first may have been answered by then. */
export function isDoubleClick(): boolean {
  return performance.now() - secondClickAt < AFTER_SECOND_CLICK_MS;
}

export function watchClicks(): void {
  const note = ({ detail }: MouseEvent): void => void (secondClickAt = detail > 1 ? performance.now() : -Infinity);
  window.addEventListener("click", note, { capture: true });
}
