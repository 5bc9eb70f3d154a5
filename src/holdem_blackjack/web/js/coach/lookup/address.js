import { h } from "../../lib/dom.js";
import { coachUrl } from "../../net/api.js";
import { icon } from "../../ui/icons.js";

/** The explorer at a decision that the coach has judged. @param {{spot: string}} verdict */
export const explorerUrl = ({ spot }) => `${coachUrl("explorer")}?${spot}`;

/** In a tab of its own, so that a drill or a review keeps its place. @param {{spot: string}} verdict */
export const explorerLink = (verdict) =>
  h(
    "a.button",
    { href: explorerUrl(verdict), target: "_blank" },
    icon("grid"),
    "Explore this spot",
  );
