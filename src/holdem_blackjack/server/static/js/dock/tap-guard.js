const GUARD_MS = 450;

/**
 * Holds off taps for a moment after the choices change, so that a tap meant for the old ones
 * never lands on the new. @param {() => void} onRelease
 */
export function tapGuard(onRelease) {
  let choices = "";
  let timer = 0;
  let up = false;
  let pressIsStale = false;

  return {
    get up() {
      return up;
    },
    /** @param {string} key names the choices on offer */
    offer(key) {
      if (key === choices) return;
      choices = key;
      up = pressIsStale = true;
      clearTimeout(timer);
      timer = setTimeout(() => {
        up = false;
        onRelease();
      }, GUARD_MS);
    },
    pressBegan() {
      pressIsStale = up;
    },
    /** A finger that came down too early counts as too early, however late it lifts.
     * @param {MouseEvent} click */
    admits: (click) => !up && !(pressIsStale && click.detail > 0),
  };
}
