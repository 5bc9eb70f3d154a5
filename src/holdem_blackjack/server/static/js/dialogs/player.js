import { h, redraw } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { ask, openDialog } from "../ui/dialog.js";
import { field, form, numberInput, submitButton } from "../ui/form.js";
import { openSeatLink } from "./links.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** What the host can do about one player. @param {RoomClient} client @param {Member} member */
export function openPlayer(client, member) {
  const find = () => client.view.people.find((person) => person.member === member);
  const menu = h("div", { class: "menu" });
  const dialog = openDialog(find()?.name ?? "Player", menu);
  /** @param {string} type */
  const send = (type) => () => client.send({ type, member }) && dialog.close();

  /** @param {Person} person @param {boolean} isYou */
  function choices(person, isYou) {
    const { name, bot, seat, connected, muted, removed } = person;
    if (removed) return [menuItem("invite", "Let back in", send("readmit"))];
    const isFriend = !bot && !isYou;
    const handOver = () =>
      ask(
        `Make ${name} the host?`,
        "You give up the host’s controls.",
        { label: "Cancel" },
        { label: "Hand over", look: "danger", run: send("make_host") },
      );
    const remove = () =>
      ask(
        `Remove ${name}?`,
        "Their chips are cashed out, and they cannot return until you let them.",
        { label: "Cancel" },
        { label: "Remove", look: "danger", run: send("remove") },
      );
    return [
      seat !== null && menuItem("chips", "Correct the stack", () => openCorrection(client, person)),
      isFriend &&
        menuSwitch("chat", "Mute in chat", muted, () =>
          client.send({ type: "mute", member, muted: !muted }),
        ),
      isFriend &&
        !connected &&
        menuItem("device", "Link back to the seat", () => openSeatLink(client.id, person)),
      isFriend && menuItem("crown", "Make host", handOver),
      !isYou && menuItem("leave", "Remove", bot ? send("remove") : remove),
      isYou && seat === null && h("p", { class: "hint" }, "You are the host, and are watching."),
    ];
  }

  dialog.onClose(
    client.subscribe(({ you }) => {
      const person = find();
      if (!person || !you.is_host) dialog.close();
      else redraw(menu, person, () => choices(person, member === you.member));
    }),
  );
}

/** @param {RoomClient} client @param {Person} person */
function openCorrection(client, { member, name, stack }) {
  const amount = numberInput("", 1);
  amount.autofocus = true;
  const takeOff = submitButton("Take off", "");
  const hint = `${name} had ${chips(stack)} after the last hand. Everyone is told of the change.`;
  const fields = [field("Chips", amount), h("p", { class: "hint" }, hint)];
  const dialog = openDialog(
    "Correct the stack",
    form(fields, [submitButton("Add"), takeOff], async (pressed) => {
      const change = amount.valueAsNumber * (pressed === takeOff ? -1 : 1);
      await client.request({ type: "adjust_stack", member, chips: change });
      dialog.close();
    }),
  );
}
