// The club's link and its QR code.

import { paragraph, smallPrint } from "../lib/dom.js";
import { button } from "../ui/buttons.js";
import { howToJoin, openLoaded, shareBox, withAddressChoice } from "../ui/links.js";
import { section } from "./layout.js";

/** The image's address changes with the link, since a browser reuses one that it has shown.
 * @param {ClubClient} club */
export function linkBox(club) {
  const { url, seq } = club.view;
  return shareBox(url, club.apiUrl(`qr.svg?${seq}-${new URL(url).host}`));
}

/** @param {ClubClient} club */
export const openInvitation = (club) =>
  openLoaded("Invite friends", () => withAddressChoice(() => clubLink(club)));

/** @param {ClubClient} club */
async function clubLink(club) {
  await club.refresh();
  const { reach, needs_approval } = club.view;
  const terms = needs_approval
    ? "It is the same every week. An organiser lets each newcomer in."
    : "It is the same every week. Anyone who has it can join.";
  return [howToJoin(reach), linkBox(club), smallPrint(terms)];
}

/** Shown until someone else has joined. @param {ClubClient} club @returns {ClubPart} */
export function mountFirstInvitation(club) {
  const element = section(
    "Bring your friends",
    paragraph("Put the club’s link in your group chat. They join with only a name."),
    button("Share the link", () => openInvitation(club), { symbol: "invite" }),
  );
  return {
    element,
    update: ({ members }) => (element.hidden = members.filter((m) => m.has_device).length > 1),
  };
}
