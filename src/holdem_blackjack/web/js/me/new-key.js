// Shows a new personal key, for the only time, with every way to save it.

import { h, paragraph, smallPrint } from "../lib/dom.js";
import { button, buttonRow, downloadLink } from "../ui/buttons.js";
import { field, openForm, submitButton } from "../ui/form.js";
import { copy } from "../ui/links.js";
import { PRODUCT } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { keyInput } from "./sign-in.js";

const IF_NOT_SAVED = "If you did not save your key, replace it under “My key and devices”.";

/** @param {PersonalKey} key */
export function openNewKey({ name, phrase, qr }) {
  for (const offer of document.querySelectorAll(".key-offer")) offer.remove();
  const words = h("ol.key-words", ...phrase.split(" ").map((word) => h("li", word)));
  const image = h("img.qr", { src: qr, alt: "QR code of your key", width: 200, height: 200 });
  const username = h("input", { name: "username", autocomplete: "username", value: name });
  // Not read-only, since password managers pass over such fields.
  const password = keyInput("new-password", phrase);
  const outcome = h("p.hint.key-outcome", { role: "status" });

  async function copyWords() {
    // A browser copies nothing from a password field.
    Object.assign(password, { type: "text", value: phrase });
    const isCopied = await copy(password);
    password.type = "password";
    outcome.textContent = isCopied ? "Key copied." : "Select the words and copy them.";
  }

  const picture = downloadLink("Save picture", "");
  picture.download = "holdem-blackjack-key.png";
  picture.classList.remove("quiet");
  image.addEventListener("load", () => (picture.href = pictureOf(image, name, phrase)));

  const fields = [
    paragraph(
      "These six words sign you in on any device. ",
      h("b", "Save them now: they are not shown again."),
    ),
    h("div.key-card.inline", words, image),
    h("div", buttonRow(button("Copy words", copyWords, { symbol: "copy" }), picture), outcome),
    h("div.columns", field("Name", username), field("Key", password)),
    smallPrint(
      "When you press Done, a password manager can offer to keep these. Give the key to nobody: it shows your cards.",
    ),
  ];
  let isDone = false;
  const dialog = openForm("Your personal key", fields, [submitButton("Done")], async () => {
    if (password.value !== phrase) {
      password.value = phrase;
      throw new Error("A key cannot be edited, so it has been put back. Press Done again.");
    }
    askPasswordManager(username.value || name, phrase);
    isDone = true;
  });
  dialog.onClose(() => isDone || toast(IF_NOT_SAVED));
}

/** Chromium may overlook a password that nobody typed, but on https it can be asked outright.
 * @param {string} id @param {string} password */
function askPasswordManager(id, password) {
  const { PasswordCredential } = /** @type {any} */ (window);
  if (!PasswordCredential) return;
  navigator.credentials.store(new PasswordCredential({ id, password })).catch(() => {});
}

/** The QR code over the words, as a PNG's data URL.
 * @param {HTMLImageElement} qr @param {string} name @param {string} phrase */
function pictureOf(qr, name, phrase) {
  const [width, height, side] = [720, 900, 560];
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(qr, (width - side) / 2, 130, side, side);
  Object.assign(pen, { fillStyle: "black", textAlign: "center" });
  /** @param {string} text @param {number} y @param {string} font */
  function write(text, y, font) {
    pen.font = `${font} sans-serif`;
    pen.fillText(text, width / 2, y, width - 60);
  }
  const words = phrase.split(" ");
  write(`${name}’s personal key`, 66, "bold 38px");
  write(PRODUCT, 112, "30px");
  write(words.slice(0, 3).join("  "), 760, "bold 48px");
  write(words.slice(3).join("  "), 830, "bold 48px");
  return canvas.toDataURL();
}
