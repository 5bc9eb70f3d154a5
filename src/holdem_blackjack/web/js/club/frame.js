// The club's page: its name, its invitation and its tabs.

import { h, setText } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { noteAddress } from "../lib/history.js";
import { clubUrl } from "../net/api.js";
import { allowReload } from "../net/release.js";
import { button } from "../ui/buttons.js";
import { PRODUCT, showPage } from "../ui/page.js";
import { mountTabs } from "../ui/tabs.js";
import { openInvitation } from "./invitation.js";
import { pageHeader } from "./layout.js";
import { TABS } from "./parts.js";

/** @param {ClubClient} club */
export function showFrame(club) {
  const pages = Object.fromEntries(
    Object.entries(TABS).map(([name, parts]) => [name, mountTab(club, parts)]),
  );
  const tabs = mountTabs(pages, choose);
  const [title, facts] = [h("h1"), h("p.hint")];
  const names = Object.keys(pages);
  let current = names.find((name) => name === history.state?.tab) ?? names[0];

  /** @param {string} name */
  function choose(name) {
    tabs.select((current = name));
    // The address is the invitation, so that it can be copied. The state outlasts a reload.
    const link = club.view.url.slice(club.view.url.lastIndexOf("/") + 1);
    if (clubUrl(link) !== location.href || name !== history.state?.tab) {
      history.replaceState({ ...history.state, tab: name }, "", clubUrl(link));
      noteAddress();
    }
    pages[name].update(club.view);
  }

  const invite = button("Invite", () => openInvitation(club), { symbol: "invite" });
  const header = pageHeader(null, title, facts, invite);
  const page = h("main.club", header, h("nav", tabs.list), ...tabs.panels);
  showPage(club.view.name, page);
  allowReload(page);
  club.follow(page, (view) => {
    setText(title, view.name);
    document.title = `${view.name} · ${PRODUCT}`;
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
