import { h } from "../lib/dom.js";
import { button } from "./buttons.js";

/** A link as text to copy, and as a QR code. @param {string} url @param {string} [qr] */
export function shareBox(url, qr) {
  const text = h("input", { readonly: true, value: url, "aria-label": "Link" });
  text.addEventListener("focus", () => text.select());
  const outcome = h("p", { class: "hint", role: "status" });
  const copyLink = async () => {
    outcome.textContent = (await copy(text)) ? "Link copied." : "Select the link and copy it.";
  };
  // Rejected when the player closes the share sheet.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "share stack" },
    qr && h("img", { class: "qr", src: qr, alt: "QR code of the link", width: 200, height: 200 }),
    text,
    h(
      "div",
      { class: "row" },
      button("Copy link", copyLink, { look: "primary", symbol: "copy" }),
      "share" in navigator && button("Share", share, { symbol: "share" }),
    ),
    outcome,
  );
}

/** @param {HTMLInputElement} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but the old command still works there.
    text.focus();
    text.setSelectionRange(0, text.value.length);
    return document.execCommand("copy");
  }
}
