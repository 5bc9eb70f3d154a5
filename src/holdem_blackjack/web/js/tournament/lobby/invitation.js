import { invitation } from "../../dialogs/links.js";
import { fill, h } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";

/** The link and its QR code, for as long as a friend could still enter. @param {string} id */
export function mountInvitation(id) {
  const content = h("div", { class: "stack" });
  const element = h(
    "section",
    { class: "hall-card invitation", hidden: true },
    h("h2", {}, "Invite friends"),
    content,
  );
  let loaded = false;

  /** @param {TournamentView} view */
  async function update({ room, tournament }) {
    element.hidden = room.locked || (room.status !== "lobby" && !tournament.entry_open);
    if (element.hidden || loaded) return;
    loaded = true;
    try {
      fill(content, ...(await invitation(id)));
    } catch (error) {
      fill(content, h("p", { class: "problem" }, messageOf(error)));
      loaded = false;
    }
  }

  return { element, update };
}
