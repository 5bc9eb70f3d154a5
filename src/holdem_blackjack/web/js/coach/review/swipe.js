const LEAST_PX = 40;

/** A finger that moves left goes forward, as in turning a page.
 * @param {HTMLElement} element @param {(step: 1 | -1) => void} turn */
export function onSwipe(element, turn) {
  /** @type {PointerEvent | null} */
  let start = null;
  element.addEventListener("pointerdown", (event) => {
    // A mouse drags to select text, and a second finger means a pinch.
    start = event.pointerType !== "mouse" && event.isPrimary ? event : null;
  });
  element.addEventListener("pointerup", (end) => {
    if (end.pointerId !== start?.pointerId) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) >= Math.max(LEAST_PX, Math.abs(down))) turn(across < 0 ? 1 : -1);
  });
}
