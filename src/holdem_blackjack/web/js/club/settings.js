// The club's name and link, and leaving or deleting it.

import { h, paragraph, redraw } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { openKeyAndDevices } from "../me/devices.js";
import { call, homeUrl } from "../net/api.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { field, nameInput, openForm, submitButton } from "../ui/form.js";
import { toast } from "../ui/toast.js";
import { confirmChange } from "./confirm.js";
import { openInvitation } from "./invitation.js";
import { openRename } from "./roster.js";
import { section } from "./section.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountClubSettings(club) {
  const menu = h("div.club-list");
  const element = section("The club", menu);

  /** @param {boolean} needs_approval */
  const setApproval = (needs_approval) =>
    club.send("PATCH", "", { needs_approval }).catch((error) => toast(messageOf(error), "alert"));

  return {
    element,
    update({ is_organiser, needs_approval }) {
      element.hidden = !is_organiser;
      redraw(menu, needs_approval, () => [
        menuItem("settings", "Rename the club", () => openRenameClub(club)),
        menuSwitch("lock", "Approve each newcomer", needs_approval, () =>
          setApproval(!needs_approval),
        ),
        menuItem("share", "Replace the link", () => openReplaceLink(club)),
      ]);
    },
  };
}

/** @param {ClubClient} club @returns {ClubPart} */
export function mountMembership(club) {
  const menu = h("div.club-list");
  return {
    element: section("You", menu),
    update: ({ me }) =>
      redraw(menu, me, () => [
        menuItem("settings", `Playing as ${me.name}`, () => openRename(club, me)),
        menuItem("key", "My key and devices", openKeyAndDevices),
        me.role === "owner"
          ? menuItem("trash", "Delete the club", () => openDelete(club))
          : menuItem("leave", "Leave the club", () => openLeave(club)),
      ]),
  };
}

/** @param {ClubClient} club @param {string} value */
function clubNameInput(club, value) {
  return Object.assign(nameInput(value, club.defaults.limits.room_name), { autocomplete: "off" });
}

/** @param {ClubClient} club */
function openRenameClub(club) {
  const name = clubNameInput(club, club.view.name);
  openForm("Rename the club", [field("The club’s name", name)], [submitButton("Save")], () =>
    club.send("PATCH", "", { name: name.value }),
  );
}

/** @param {ClubClient} club */
function openReplaceLink(club) {
  const detail =
    "Nobody can join by the old link or QR code, and anyone who is waiting must ask again. Members stay, and their bookmarks still work.";
  confirmChange("Replace the link?", detail, "Replace", async () => {
    await club.send("POST", "link");
    openInvitation(club);
  });
}

/** @param {ClubClient} club */
function openLeave(club) {
  const detail = "Your results stay in the standings. You can come back by the club’s link.";
  confirmChange(`Leave ${club.view.name}?`, detail, "Leave", async () => {
    await call("POST", `clubs/${club.id}/leave`);
    location.replace(homeUrl);
  });
}

/** @param {ClubClient} club */
function openDelete(club) {
  const name = clubNameInput(club, "");
  const fields = [
    paragraph(
      "Its members, seasons, results and schedule are deleted for everyone, for good. To leave it to the others instead, hand it over under Members.",
    ),
    field(`Type “${club.view.name}” to confirm`, name),
  ];
  openForm("Delete the club?", fields, [submitButton("Delete the club", "danger")], async () => {
    await call("DELETE", `clubs/${club.id}`, { name: name.value });
    location.replace(homeUrl);
  });
}
