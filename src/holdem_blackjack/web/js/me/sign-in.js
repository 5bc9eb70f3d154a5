// Signing in with a personal key, typed or from its link.

import { h, paragraph, smallPrint } from "../lib/dom.js";
import { ApiError } from "../net/api.js";
import { keysAndDevices } from "../net/identity.js";
import { button } from "../ui/buttons.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { checkbox, checkField, field, form, submitButton } from "../ui/form.js";
import { showBox } from "../ui/page.js";
import { askAboutMerging } from "./switching.js";

/** The quiet way in, for any page that asks a newcomer's name. It reloads the page. */
export const haveKeyButton = () =>
  button("I have a key", openSignIn, { variant: "quiet", symbol: "key" });

export function openSignIn() {
  const key = keyInput("current-password");
  key.autofocus = true;
  const shown = checkbox(false);
  shown.addEventListener("change", () => (key.type = shown.checked ? "text" : "password"));
  const fields = [
    field("Your key", key),
    checkField("Show the words", shown),
    smallPrint(
      "Type its six words. Or scan its QR code, copy the link and paste it here, even if that is for an old address.",
    ),
  ];
  const reload = async () => (closeDialogs(), location.reload());
  openDialog(
    "Sign in with your key",
    form(fields, [submitButton("Sign in")], () => signInWith(key.value, reload)),
  );
}

/** A field that password managers know. @param {string} autocomplete @param {string} [value] */
export const keyInput = (autocomplete, value) =>
  h("input", {
    type: "password",
    name: "password",
    required: true,
    autocomplete,
    value,
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
  });

/** It waits for a tap, so that nobody is made someone else just by opening a link.
 * @param {string} key @param {() => Promise<void>} carryOn */
export function showKeyLink(key, carryOn) {
  const detail = "This link holds a personal key. Use it only if the key is yours.";
  const buttons = [button("Not now", carryOn), submitButton("Sign in")];
  const confirmation = form([], buttons, () => signInWith(key, carryOn));
  showBox("Sign in on this device?", paragraph(detail), confirmation);
}

/** @param {string} key @param {() => Promise<void>} carryOn */
async function signInWith(key, carryOn) {
  /** @type {import("./switching.js").SignInChoosing} */
  async function signIn(choice) {
    await keysAndDevices.signIn(key, choice);
    await carryOn();
  }

  try {
    await signIn();
  } catch (error) {
    if (!(error instanceof ApiError && error.reply?.can_merge)) throw error;
    askAboutMerging(error.message, signIn);
  }
}
