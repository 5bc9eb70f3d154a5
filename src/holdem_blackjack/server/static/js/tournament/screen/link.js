import { h } from "../../lib/dom.js";
import { screenUrl } from "../../net/api.js";
import { icon } from "../../ui/icons.js";

/** A row of a menu. @param {string} id */
export const screenLink = (id) =>
  h(
    "a",
    { class: "menu-item", href: screenUrl(id), target: "_blank" },
    icon("screen"),
    "Open the big screen",
  );
