// Making one member of two.

import { fill, h, paragraph, smallPrint } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { field, openForm, select, submitButton } from "../ui/form.js";
import { memberOptions, outranks } from "./ranks.js";

/** @param {ClubClient} club @param {ClubMemberView} duplicate */
export function openMerge(club, duplicate) {
  const { view } = club;
  const others = memberOptions(view, ({ id }) => id !== duplicate.id);
  const into = select([["", "Choose a member"], ...others], "");
  const [outcome, deviceField] = [h("p", { role: "status" }), h("div.hide-empty")];
  let keepsOwnDevice = () => false;

  into.addEventListener("change", () => {
    const kept = view.members.find(({ id }) => id === into.value);
    const name = (kept ?? view.past_members.find(({ id }) => id === into.value))?.name;
    fill(outcome, name && `The results of both go under the name ${name}.`);
    fill(deviceField);
    keepsOwnDevice = () => false;
    if (!(kept?.has_device && duplicate.has_device)) return;
    if (!outranks(view.me, kept)) {
      keepsOwnDevice = () => true;
      return fill(deviceField, paragraph(`${duplicate.name}’s device leaves the club.`));
    }
    const latestFirst = [duplicate, kept].sort((a, b) => b.joined_at - a.joined_at);
    const device = select(
      latestFirst.map((one) => [one.id, `${one.name}’s, which joined ${ago(one.joined_at)}`]),
      latestFirst[0].id,
    );
    keepsOwnDevice = () => device.value === kept.id;
    fill(deviceField, field("The device that stays in the club", device));
  });

  const fields = [
    field(`${duplicate.name} is the same person as`, into),
    outcome,
    deviceField,
    smallPrint("Every member sees this in the club’s log. It cannot be undone."),
  ];
  openForm(`Merge ${duplicate.name}`, fields, [submitButton("Merge", "danger")], async () => {
    if (!into.value) throw new Error("Choose a member.");
    const body = { into: into.value, keep_own_device: keepsOwnDevice() };
    await club.send("POST", `members/${duplicate.id}/merge`, body);
  });
}
