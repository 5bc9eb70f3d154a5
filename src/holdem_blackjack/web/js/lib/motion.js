const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !reduced.matches && !document.hidden;

/**
 * Animate, unless the player has asked for less motion or is not looking.
 * @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  if (!mayMove()) return null;
  const easing = "cubic-bezier(.2, .7, .3, 1)";
  return element.animate(frames, { easing, fill: "backwards", ...options });
}
