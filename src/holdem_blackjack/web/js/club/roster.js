// The club's members, and what can be done to each.

import { h, paragraph, redraw, smallPrint } from "../lib/dom.js";
import { ago, capitalised, dotted } from "../lib/format.js";
import { button, described, menuList, menuRow } from "../ui/buttons.js";
import { openDialog, openMenu } from "../ui/dialog.js";
import { collapsible, field, nameInput, openForm, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { confirmChange } from "./confirm.js";
import { linkBox } from "./invitation.js";
import { openMerge } from "./merging.js";
import { byName, outranks, RANKS } from "./ranks.js";
import { openMember as openSeason } from "./seasons/member.js";
import { section } from "./layout.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountRoster(club) {
  const content = h("div.stack");

  /** @param {ClubView} view */
  function draw({ members, past_members, is_organiser }) {
    const present = byName(members).sort((a, b) => RANKS[b.role] - RANKS[a.role]);
    const past = byName(past_members).map(({ name }) => name);
    return [
      h("ul.club-list", ...present.map((member) => h("li", row(club, member)))),
      is_organiser && button("Add a name", () => openAddName(club), { symbol: "plus" }),
      past.length > 0 &&
        collapsible(
          "Past members",
          paragraph(past.join(", ")),
          smallPrint("Their results stay. They come back by the club’s link."),
        ),
    ];
  }

  return {
    element: section("Members", content),
    update: (view) => redraw(content, [view.members, view.past_members], () => draw(view)),
  };
}

/** @param {ClubClient} club @param {ClubMemberView} member */
function row(club, member) {
  const { me } = club.view;
  const facts = dotted(
    member.id === me.id && "you",
    member.role !== "member" && member.role,
    member.has_device ? `joined ${ago(member.joined_at)}` : "no device yet",
  );
  const words = described(h("b", member.name), capitalised(facts));
  const season = () => openSeason(club, { member: member.id, name: member.name });
  const open = outranks(me, member) ? () => openMember(club, member) : season;
  return menuRow(open, words, icon("next"));
}

/** @param {ClubClient} club @param {ClubMemberView} member */
function openMember(club, member) {
  const { id, name, role, has_device } = member;
  const mayPromote = club.view.me.role === "owner" && has_device;
  /** @param {ClubRole} to */
  const setRole = (to) => () => club.send("PUT", `members/${id}/role`, { role: to });
  const promote = () =>
    confirmChange(
      `Make ${name} an organiser?`,
      "Organisers run games, correct results and look after the members.",
      "Make organiser",
      setRole("organiser"),
      "primary",
    );
  const demote = () =>
    confirmChange(
      `End ${name}’s role as organiser?`,
      "They stay in the club as a member.",
      "End the role",
      setRole("member"),
    );
  const handOver = () =>
    confirmChange(
      `Hand the club over to ${name}?`,
      `You become an organiser. Only ${name} can give it back.`,
      "Hand over",
      setRole("owner"),
    );
  const remove = () =>
    confirmChange(
      `Remove ${name}?`,
      "Their results stay, and they no longer see the club. To keep them from joining under another name, replace the link too.",
      "Remove",
      () => club.send("DELETE", `members/${id}`),
    );
  openMenu(name, (item) => [
    menuList(
      item("trophy", "Their season", () => openSeason(club, { member: id, name })),
      item("settings", "Rename", () => openRename(club, member)),
      item("copy", "Merge with another member", () => openMerge(club, member)),
      item("device", has_device ? "Give their place back" : "Put them on a device", () =>
        explainReturn(club, member),
      ),
      mayPromote && role === "member" && item("crown", "Make an organiser", promote),
      mayPromote && role === "organiser" && item("crown", "End their role as organiser", demote),
      mayPromote && item("key", "Hand the club over", handOver),
      item("leave", "Remove", remove),
    ),
  ]);
}

/** @param {ClubClient} club @param {ClubMemberView} member */
function explainReturn(club, { name }) {
  const steps = `${name} opens this link, types their name, and presses “I’m already a member”. You are then asked to agree, on this page.`;
  openDialog(`${name}’s place`, paragraph(steps), linkBox(club));
}

/** @param {ClubClient} club @param {ClubMemberView} member */
export function openRename(club, { id, name }) {
  const input = nameInput(name, club.defaults.limits.name);
  const title = id === club.view.me.id ? "Your name in this club" : `Rename ${name}`;
  openForm(title, [field("Name", input)], [submitButton("Save")], () =>
    club.send("PATCH", `members/${id}`, { name: input.value }),
  );
}

/** @param {ClubClient} club */
function openAddName(club) {
  const input = nameInput("", club.defaults.limits.name);
  const about = "For someone who plays only with real cards. They can take their place later.";
  openForm("Add a name", [field("Name", input), smallPrint(about)], [submitButton("Add")], () =>
    club.send("POST", "members", { name: input.value }),
  );
}
