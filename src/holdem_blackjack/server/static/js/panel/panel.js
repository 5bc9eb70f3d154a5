import { h } from "../lib/dom.js";
import { iconButton } from "../ui/buttons.js";
import { toast } from "../ui/toast.js";
import { mountChat } from "./chat.js";
import { mountLedger } from "./ledger.js";
import { mountLog } from "./log.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @typedef {"Chat" | "Hands" | "Ledger"} Tab */
/** @typedef {ReturnType<typeof mountPanel>} Panel */

/** @type {Tab[]} */
const TABS = ["Chat", "Hands", "Ledger"];
// As in room.css: with this much room the panel is always beside the table.
const docked = matchMedia("(min-width: 1040px) and (min-height: 521px)");

/** Chat, the hand log and the ledger. On a phone it covers the felt, and never the buttons.
 * @param {RoomClient} client @param {Defaults} defaults */
export function mountPanel(client, defaults) {
  const chat = mountChat(client, defaults);
  const pages = { Chat: chat, Hands: mountLog(client), Ledger: mountLedger(client) };
  /** @type {Tab} */
  let current = "Chat";
  let opened = false;
  let unread = 0;
  /** @type {Status | undefined} */
  let status;
  /** @type {Element | null} */
  let opener = null;
  const toggleChat = iconButton("chat", "Chat", () => toggle("Chat"));
  const tabs = TABS.map((name) =>
    h(
      "button",
      { type: "button", role: "tab", "aria-label": name, onclick: () => open(name) },
      name,
    ),
  );

  for (const name of TABS) {
    pages[name].element.setAttribute("role", "tabpanel");
    pages[name].element.setAttribute("aria-label", name);
  }
  const element = h(
    "section",
    { class: "panel", "aria-label": "Chat, hands and ledger" },
    h(
      "div",
      { class: "panel-head" },
      h("div", { role: "tablist", onkeydown: moveBetweenTabs }, ...tabs),
      iconButton("close", "Close the panel", close),
    ),
    ...TABS.map((name) => pages[name].element),
  );

  /** @param {KeyboardEvent} event */
  function moveBetweenTabs({ key }) {
    const step = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
    if (step) open(TABS[(TABS.indexOf(current) + step) % TABS.length]);
  }

  /** @param {Tab} tab */
  const isShowing = (tab) => tab === current && (opened || docked.matches);

  /** @param {Tab} tab */
  function open(tab) {
    if (!element.contains(document.activeElement)) opener = document.activeElement;
    [current, opened] = [tab, true];
    draw();
    tabs[TABS.indexOf(tab)].focus();
  }

  /** @param {Tab} tab */
  function toggle(tab) {
    if (opened && tab === current) close();
    else open(tab);
  }

  function close() {
    opened = false;
    if (element.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (document.activeElement).blur();
      /** @type {HTMLElement | null} */ (opener)?.focus();
    }
    draw();
  }

  function draw() {
    element.classList.toggle("open", opened);
    TABS.forEach((name, index) => {
      tabs[index].setAttribute("aria-selected", String(name === current));
      tabs[index].tabIndex = name === current ? 0 : -1;
      pages[name].element.hidden = name !== current;
    });
    if (isShowing("Chat")) unread = 0;
    for (const button of [toggleChat, tabs[0]]) {
      button.dataset.unread = unread ? String(Math.min(unread, 99)) : "";
      button.setAttribute("aria-description", unread ? `${unread} unread` : "");
    }
    if (client.view && isShowing(current)) pages[current].update(client.view);
  }

  /** @param {View} view @param {RoomEvent[]} events */
  function update(view, events) {
    for (const event of events) {
      if (event.type !== "chat" || isShowing("Chat") || event.member === view.you.member) continue;
      if (event.name !== null) unread++;
      // The narrator reads chat aloud, so this is for the eye only.
      toast(event.name === null ? event.text : `${event.name}: ${event.text}`, "none");
    }
    if (view.room.status === "ended" && status !== "ended") [current, opened] = ["Ledger", true];
    status = view.room.status;
    draw();
  }

  docked.addEventListener("change", draw);
  draw();
  return {
    element,
    toggleChat,
    update,
    open,
    close,
    toggle,
    startTyping() {
      open("Chat");
      chat.focus();
    },
  };
}
