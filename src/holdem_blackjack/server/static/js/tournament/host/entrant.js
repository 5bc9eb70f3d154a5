import { moderation } from "../../dialogs/moderation.js";
import { h, redraw } from "../../lib/dom.js";
import { menuItem } from "../../ui/buttons.js";
import { ask, openDialog } from "../../ui/dialog.js";

/** @import { Venue } from "../room.js" */

/** What the host can do about one player or spectator.
 * @param {Venue} venue @param {{member: Member, name: string}} who */
export function openEntrant({ client, feed }, { member, name }) {
  const menu = h("div", { class: "menu" });
  const dialog = openDialog(name, menu);
  const withdraw = () => client.send({ type: "withdraw", member }) && dialog.close();
  const confirmWithdrawal = () =>
    ask(
      `Withdraw ${name}?`,
      "Their chips leave play once their hand ends. They can stay and watch.",
      { label: "Cancel" },
      { label: "Withdraw", look: "danger", run: withdraw },
    );

  /** @param {Lobby} lobby */
  function draw({ people, standings }) {
    const best = standings.find((standing) => standing.member === member);
    const person = people.find((other) => other.member === member);
    if (!client.view.you.is_host || !(best || person)) return dialog.close();
    const state = best?.withdrawn ? "out" : best?.state;
    const loss = state === "playing" ? "Their chips leave play" : "They leave the room";
    redraw(menu, [person, state], () => {
      const rows = [
        state === "registered" && menuItem("close", "Unregister", withdraw),
        state === "playing" && menuItem("flag", "Withdraw from play", confirmWithdrawal),
        ...(person ? moderation(client, person, loss, dialog.close) : []),
      ];
      return rows.some(Boolean) ? rows : [h("p", { class: "hint" }, `${name} is not in play.`)];
    });
  }

  feed.whileShown(menu, draw, dialog.closed);
}
