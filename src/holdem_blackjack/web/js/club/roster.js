// The club's members.

import { h, redraw } from "../lib/dom.js";
import { section } from "./section.js";

/** @returns {ClubPart} */
export function mountRoster() {
  const list = h("ul");
  return {
    element: section("Members", list),
    update: ({ members }) => redraw(list, members, () => members.map(({ name }) => h("li", name))),
  };
}
