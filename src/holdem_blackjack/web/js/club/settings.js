// The club's name and link, and leaving or deleting it.

import { h, paragraph, redraw } from "../lib/dom.js";
import { openKeyAndDevices } from "../me/devices.js";
import { call, homeUrl } from "../net/api.js";
import { described, menuItem, menuSwitch } from "../ui/buttons.js";
import { field, openForm, submitButton, titleInput } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/toast.js";
import { confirmChange } from "./confirm.js";
import { openInvitation } from "./invitation.js";
import { openRename } from "./roster.js";
import { section } from "./layout.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountClubSettings(club) {
  const menu = h("div.club-list");
  const element = section("The club", menu);

  /** @param {boolean} needs_approval */
  const setApproval = (needs_approval) =>
    club.send("PATCH", "", { needs_approval }).catch(toastError);

  return {
    element,
    update: ({ is_organiser, needs_approval }) =>
      redraw(menu, [is_organiser, needs_approval], () => [
        h(
          "a.menu-item",
          { href: club.pageUrl("rules") },
          icon("help"),
          described("Rule sheet", "One page to print, with your house rules"),
        ),
        ...(is_organiser
          ? [
              menuItem("settings", "Rename the club", () => openRenameClub(club)),
              menuSwitch("lock", "Approve each newcomer", needs_approval, () =>
                setApproval(!needs_approval),
              ),
              menuItem("share", "Replace the link", () => openReplaceLink(club)),
            ]
          : []),
      ]),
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

/** @param {ClubClient} club */
function openRenameClub(club) {
  const name = titleInput(club.view.name, club.defaults);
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
  const name = titleInput("", club.defaults);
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
