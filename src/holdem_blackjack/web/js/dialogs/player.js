import { h, redraw, setText } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { menuItem } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, numberInput, submitButton } from "../ui/form.js";
import { moderation } from "./moderation.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** What the host can do about one player. @param {RoomClient} client @param {Member} member */
export function openPlayer(client, member) {
  const find = () => client.view.people.find((person) => person.member === member);
  const menu = h("div", { class: "menu" });
  const dialog = openDialog(find()?.name ?? "Player", menu);

  /** @param {Person} person @param {boolean} isYou */
  const choices = (person, isYou) => [
    person.seat !== null &&
      !person.removed &&
      person.member !== client.view.room.absent_host &&
      menuItem("chips", "Correct the stack", () => openCorrection(client, person)),
    ...moderation(client, person, "Their chips are cashed out", dialog.close),
    person.member === client.view.room.absent_host &&
      h("p", { class: "hint" }, "This is the host whom you are standing in for."),
    isYou &&
      person.seat === null &&
      h("p", { class: "hint" }, "You are the host, and are watching."),
  ];

  dialog.onClose(
    client.subscribe(({ you }) => {
      const person = find();
      if (!person || !you.is_host) dialog.close();
      else redraw(menu, person, () => choices(person, member === you.member));
    }),
  );
}

/** @param {RoomClient} client @param {Person} person */
function openCorrection(client, { member, name }) {
  const amount = numberInput("", 1);
  amount.autofocus = true;
  const takeOff = submitButton("Take off", "");
  const hint = h("p", { class: "hint" });
  const fields = [field("Chips", amount), hint];
  const dialog = openDialog(
    "Correct the stack",
    form(fields, [submitButton("Add"), takeOff], async (pressed) => {
      const change = amount.valueAsNumber * (pressed === takeOff ? -1 : 1);
      await client.request({ type: "adjust_stack", member, chips: change });
      dialog.close();
    }),
  );
  dialog.onClose(
    client.subscribe(({ people }) => {
      const stack = chips(people.find((person) => person.member === member)?.stack ?? 0);
      setText(hint, `${name} had ${stack} after the last hand. Everyone is told of the change.`);
    }),
  );
}
