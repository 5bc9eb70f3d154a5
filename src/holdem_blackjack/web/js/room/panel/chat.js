import { h, redraw } from "../../lib/dom.js";
import { icon } from "../../ui/icons.js";
import { feed } from "../../ui/scroller.js";
import { toastError } from "../../ui/toast.js";

/** @param {RoomClient} client @param {Defaults} defaults */
export function mountChat(client, defaults) {
  const lines = feed("Messages");
  const text = h("input", {
    "aria-label": "Message",
    maxlength: defaults.limits.chat,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const send = h("button.icon-button", { "aria-label": "Send" }, icon("send"));
  const element = h("div.chat", lines.element, h("form", { onsubmit: say }, text, send));

  /** @param {SubmitEvent} event */
  async function say(event) {
    event.preventDefault();
    const message = text.value.trim();
    if (!message) return;
    text.value = "";
    lines.jumpToEnd();
    try {
      await client.request({ type: "chat", text: message });
    } catch (error) {
      text.value ||= message;
      toastError(error);
    }
  }

  /** @param {GameView} view */
  function update({ chat, you }) {
    text.disabled = send.disabled = you.muted;
    text.placeholder = you.muted ? "The host has muted you" : "Say something";
    const drawLines = () =>
      chat.length
        ? chat.map((line) => drawLine(line, line.member === you.member))
        : [h("p.empty", "No messages yet.")];
    if (redraw(lines.element, chat, drawLines)) lines.follow();
  }

  return { element, update, focus: () => text.focus() };
}

/** @param {ChatLineView} line @param {boolean} mine */
function drawLine({ name, text }, mine) {
  if (name === null) return h("p.notice", text);
  const words = h("span", { dir: "auto" }, text);
  return h("p.chat-line", { class: mine && "mine" }, h("bdi", name), " ", words);
}
