import { redraw, smallPrint } from "../../lib/dom.js";
import { confirm } from "../../room/confirm.js";
import { moderation } from "../../room/moderation.js";
import { menuItem, menuList } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { withdraw } from "./questions.js";

/** What the host can do about one player or spectator.
 * @param {TournamentContext} context @param {{member: string, name: string}} who */
export function openEntrant({ client, feed }, { member, name }) {
  const menu = menuList();
  const dialog = openDialog(name, menu);
  /** @type {StandingView | undefined} */
  let best;
  /** @type {ReturnType<typeof confirm>} */
  let asked;
  /** @param {"readmit" | "remove" | "withdraw"} type @param {Record<string, unknown>} [expect] */
  const send = (type, expect) => () => client.send({ type, member, expect }) && dialog.close();
  const confirmWithdrawal = () => (asked = confirm(client, () => withdraw(best), dialog.close));

  /** @param {TournamentLobby} lobby */
  function draw({ people, standings }) {
    best = standings.find((standing) => standing.member === member);
    asked?.update();
    const person = people.find((other) => other.member === member);
    if (!client.view.you.is_host || !(best || person)) return dialog.close();
    const { absent_host, status } = client.view.room;
    const [isOwner, started] = [member === absent_host, status !== "lobby"];
    const state = best?.withdrawn || isOwner ? "out" : best?.state;
    const none = isOwner ? "is the host whom you are standing in for" : "is not in play";
    const loss = state === "playing" ? "Their chips leave play" : "They leave the room";
    redraw(menu, [person, state, started, absent_host], () => {
      const rows = [
        state === "registered" &&
          menuItem("close", "Unregister", send("withdraw", { started: false })),
        state === "playing" && menuItem("flag", "Withdraw from play", confirmWithdrawal),
        person?.withdrawn &&
          !person.removed &&
          absent_host === null &&
          menuItem("invite", "Let them enter again", send("readmit")),
        ...(person ? moderation(client, person, loss, dialog.close, { started }) : []),
      ];
      return rows.some(Boolean) ? rows : [smallPrint(`${name} ${none}.`)];
    });
  }

  feed.whileShown(menu, draw, dialog.closed);
}
