import { h } from "../../lib/dom.js";
import { closeOnBack } from "../../lib/history.js";
import { iconButton } from "../../ui/buttons.js";
import { mountTabs } from "../../ui/tabs.js";
import { toast } from "../../ui/toast.js";
import { mountChat } from "./chat.js";

/** @typedef {{element: HTMLElement, update?: (view: GameView) => unknown}} Page */
/** @typedef {ReturnType<typeof mountPanel>} Panel */

// As in room.css: with this much room the panel is always beside the table.
const docked = matchMedia("(min-width: 1040px) and (min-height: 521px)");

/** Chat, and other pages by name. On a phone it covers the felt, and never the buttons.
 * @param {RoomClient} client @param {Defaults} defaults @param {Record<string, Page>} others */
export function mountPanel(client, defaults, others) {
  const chat = mountChat(client, defaults);
  /** @type {Record<string, Page>} */
  const pages = { Chat: chat, ...others };
  const tabs = mountTabs(pages, open);
  let current = "Chat";
  let opened = false;
  let unread = 0;
  /** @type {Element | null} */
  let opener = null;
  /** Set while the panel covers the felt. @type {(() => void) | null} */
  let releaseBack = null;
  const toggleChat = iconButton("chat", "Chat", () => toggle("Chat"));
  const element = h(
    "section.panel",
    { "aria-label": Object.keys(pages).join(", ") },
    h("div.panel-head", tabs.list, iconButton("close", "Close the panel", close)),
    ...tabs.panels,
  );

  /** @param {string} tab */
  const isShowing = (tab) => tab === current && (opened || docked.matches);

  /** Show a page without taking the focus. @param {string} tab */
  function reveal(tab) {
    [current, opened] = [tab, true];
    draw();
  }

  /** @param {string} tab */
  function open(tab) {
    if (!element.contains(document.activeElement)) opener = document.activeElement;
    reveal(tab);
    tabs.buttons[tab].focus();
  }

  /** @param {string} tab */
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
    if (opened && !docked.matches) releaseBack ??= closeOnBack(close);
    else {
      releaseBack?.();
      releaseBack = null;
    }
    toggleChat.setAttribute("aria-expanded", String(isShowing("Chat")));
    tabs.select(current);
    if (isShowing("Chat")) unread = 0;
    for (const button of [toggleChat, tabs.buttons.Chat]) {
      button.dataset.unread = unread ? String(Math.min(unread, 99)) : "";
      button.setAttribute("aria-description", unread ? `${unread} unread` : "");
    }
    if (client.view && isShowing(current)) pages[current].update?.(client.view);
  }

  /** @param {GameView} view @param {AnyEvent[]} events */
  function update(view, events) {
    for (const event of events) {
      if (event.type !== "chat" || isShowing("Chat") || event.member === view.you.member) continue;
      // The narrator reads chat aloud, so this is for the eye only.
      if (event.name === null) toast(event.text, "none");
      else {
        unread++;
        toast(`${event.name}: ${event.text}`, "none", { mayCut: true });
      }
    }
    draw();
  }

  docked.addEventListener("change", draw);
  draw();
  return { element, toggleChat, update, reveal, open, close, toggle, focusChat: chat.focus };
}
