// The dialog in which a person looks after their key and their devices.

import { fill, h, paragraph, smallPrint } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { homeUrl } from "../net/api.js";
import { keysAndDevices } from "../net/identity.js";
import { button, buttonRow, described, menuItem, menuList } from "../ui/buttons.js";
import { topDialog } from "../ui/dialog.js";
import { form, openForm, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openDeviceLink, openLoaded } from "../ui/links.js";
import { openNewKey } from "./new-key.js";
import { openSignIn } from "./sign-in.js";

const TITLE = "My key and devices";
const NO_KEY =
  "You have no key. One signs you in on any device, so that you keep your games if this browser forgets you.";
const NO_WAY_BACK =
  "You have no key and no other device, so you would lose your games for good. Save a key first.";

/** The quiet way to the dialog, for someone who is signed in. */
export const keyAndDevicesButton = () =>
  button(TITLE, openKeyAndDevices, { variant: "quiet", symbol: "key" });

export const openKeyAndDevices = () =>
  openLoaded(TITLE, async () => {
    const element = h("div.my-devices.stack");

    /** @param {MyDevices} mine */
    function show(mine) {
      fill(element, ...keyPart(mine, show), ...devicesPart(mine, show));
    }

    show(await keysAndDevices.list());
    return [element];
  });

/** @param {MyDevices} mine @param {(mine: MyDevices) => void} show */
function keyPart(mine, show) {
  /** @param {boolean} isReplacing */
  async function make(isReplacing) {
    const key = await keysAndDevices.makeKey(isReplacing);
    show({ ...mine, key_made_at: Date.now() / 1000 });
    openNewKey(key);
  }

  const heading = h("h3", "Personal key");
  if (mine.key_made_at === null)
    return [heading, form([paragraph(NO_KEY)], [submitButton("Save my key")], () => make(false))];
  const replace = () =>
    askFirst(
      "Replace your key?",
      "The old key stops working at once. Devices that are signed in stay so, until you sign them out.",
      "Replace",
      () => make(true),
    );
  const remove = () =>
    askFirst(
      "Delete your key?",
      "It stops working at once. Only the devices that are signed in will know you.",
      "Delete",
      async () => show(await keysAndDevices.deleteKey()),
    );
  return [
    heading,
    paragraph(
      `You made your key ${ago(mine.key_made_at)}. Replace it if you have lost it, or someone has seen it.`,
    ),
    buttonRow(button("Replace my key", replace), button("Delete my key", remove)),
  ];
}

/** @param {MyDevices} mine @param {(mine: MyDevices) => void} show */
function devicesPart({ devices, key_made_at }, show) {
  const hasKey = key_made_at !== null;
  const aboutKey = hasKey ? " Your key can still sign in there, until you replace it." : "";

  /** @param {DeviceView} device */
  function signOut({ id, label, is_this }) {
    if (!is_this) {
      const detail = `It leaves any game that it has open.${aboutKey}`;
      return askFirst(`Sign out ${label}?`, detail, "Sign out", async () =>
        show(await keysAndDevices.signOut(id)),
      );
    }
    const wayBack = hasKey ? "your key" : devices.length > 1 && "a link from another device";
    const detail = wayBack ? `To come back, you will need ${wayBack}.` : NO_WAY_BACK;
    askFirst("Sign out this device?", detail, "Sign out", async () => {
      await keysAndDevices.signOut(id);
      location.assign(homeUrl);
    });
  }

  const signOutOthers = () =>
    askFirst(
      "Sign out all other devices?",
      `They leave any game that they have open.${aboutKey}`,
      "Sign out",
      async () => show(await keysAndDevices.signOutOthers()),
    );

  /** @param {DeviceView} device */
  function row(device) {
    const { label, is_this, signed_in_at } = device;
    const words = described(label, lastUse(device));
    words.append(h("small", ` Signed in ${ago(signed_in_at)}`));
    const out = button("Sign out", () => signOut(device), { variant: "quiet" });
    out.ariaLabel = `Sign out ${is_this ? "this device" : label}`;
    return h("li.menu-item", icon("device"), words, out);
  }

  return [
    h("h3", "Devices"),
    h("ul.menu", ...devices.map(row)),
    smallPrint("Each browser counts as a device, and so does each address of this server."),
    menuList(
      menuItem("plus", "Continue on another device", () => openDeviceLink()),
      menuItem("key", hasKey ? "Sign in with another key" : "I have a key", openSignIn),
      devices.length > 2 && menuItem("leave", "Sign out all other devices", signOutOthers),
    ),
  ];
}

/** The server notes use only once an hour. @param {DeviceView} device */
function lastUse({ is_this, used_at }) {
  if (is_this) return "This device";
  return Date.now() / 1000 - used_at < 3600 ? "Used in the last hour" : `Used ${ago(used_at)}`;
}

/** @param {string} title @param {string} detail @param {string} verb
 * @param {() => Promise<unknown>} run */
function askFirst(title, detail, verb, run) {
  const buttons = [button("Cancel", () => dialog.close()), submitButton(verb, "danger")];
  const dialog = openForm(title, [paragraph(detail)], buttons, run);
  dialog.element.classList.add("question");
  // The button that opened it may have been redrawn.
  dialog.onClose(
    () => topDialog()?.matches(":focus-within") || topDialog()?.querySelector("h2")?.focus(),
  );
}
