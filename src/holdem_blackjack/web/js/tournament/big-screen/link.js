import { h, paragraph } from "../../lib/dom.js";
import { screenUrl } from "../../net/api.js";
import { menuItem } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { onlyThisComputerIfLocal, openLoaded, shareBox } from "../../ui/links.js";
import { tournamentApi } from "../api.js";

const OPEN = "Open the big screen";

/** A row of a menu. The host's link has a key, so that it works in a locked room.
 * @param {RoomClient} client */
export const screenLink = ({ id, view }) =>
  view.you.is_host
    ? menuItem("screen", "Big screen", () => openLoaded("Big screen", () => keyedLink(id)))
    : h("a.menu-item", { href: screenUrl(id), target: "_blank" }, icon("screen"), OPEN);

/** @param {string} id */
async function keyedLink(id) {
  const { url, qr } = await tournamentApi.screenLink(id);
  const href = screenUrl(id) + new URL(url).hash;
  return [
    paragraph(
      "The clock and the standings, for a TV. It shows no cards, and keeps working when you lock the room.",
    ),
    h("a.button", { href, target: "_blank" }, OPEN),
    onlyThisComputerIfLocal(url),
    shareBox(url, qr),
  ];
}
