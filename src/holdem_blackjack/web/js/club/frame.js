// The club's page: its name, its invitation and its tabs.

import { h, setText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { homeUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { shareBox } from "../ui/links.js";
import { showPage } from "../ui/page.js";
import { mountTabs } from "../ui/tabs.js";
import { TABS } from "./parts.js";

/** @param {ClubClient} club */
export function showFrame(club) {
  const filled = Object.entries(TABS).filter(([, parts]) => parts.length);
  const pages = Object.fromEntries(filled.map(([name, parts]) => [name, mountTab(club, parts)]));
  const tabs = mountTabs(pages, choose);
  const [title, facts] = [h("h1"), h("p.hint")];
  let current = Object.keys(pages)[0];

  /** @param {string} name */
  function choose(name) {
    tabs.select((current = name));
    pages[name].update(club.view);
  }

  const invite = () => openDialog("Invite friends", shareBox(club.view.url));
  const header = h(
    "header.club-header.felt",
    h("a.icon-button", { href: homeUrl, "aria-label": "Home" }, icon("home")),
    h("div", title, facts),
    button("Invite", invite, { symbol: "invite" }),
  );
  const page = h("main.club", header, h("nav", tabs.list), ...tabs.panels);
  showPage(club.view.name, page);
  club.follow(page, (view) => {
    setText(title, view.name);
    setText(facts, counted(view.members.length, "member"));
    choose(current);
  });
}

/** @param {ClubClient} club @param {import("./parts.js").MountPart[]} mounts */
function mountTab(club, mounts) {
  const element = h("div.club-tab");
  /** @type {ClubPart[] | undefined} */
  let parts;
  /** @param {ClubView} view */
  function update(view) {
    if (!parts) {
      parts = mounts.map((mount) => mount(club));
      element.append(...parts.map((part) => part.element));
    }
    for (const part of parts) part.update?.(view);
  }
  return { element, update };
}
