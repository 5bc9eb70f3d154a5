import { h } from "../lib/dom.js";

const NEAR_END_PX = 40;

/** @param {string} label */
export const scroller = (label) =>
  h("div.scroller", { tabindex: 0, role: "group", "aria-label": label });

/** A scroller that keeps its last line in sight, unless the reader has scrolled back.
 * @param {string} label */
export function feed(label) {
  const element = scroller(label);
  let following = true;
  const follow = () => following && element.scrollTo(0, element.scrollHeight);
  element.addEventListener("scroll", () => {
    following = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END_PX;
  });
  new ResizeObserver(follow).observe(element);
  return {
    element,
    follow,
    jumpToEnd() {
      following = true;
      follow();
    },
  };
}
