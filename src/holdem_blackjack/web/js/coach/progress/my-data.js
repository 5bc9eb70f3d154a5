import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { openKeyAndDevices } from "../../me/devices.js";
import { haveKeyButton } from "../../me/sign-in.js";
import { coachUrl } from "../../net/api.js";
import { button, menuItem, menuList } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { form, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { openDeviceLink } from "../../ui/links.js";
import { toast } from "../../ui/toast.js";
import { callCoach, coachApiUrl } from "../api.js";
import { titledCard } from "../cards.js";
import { go } from "../navigation.js";
import { tried } from "../review/mistakes.js";
import { openSharedLinks } from "./shared-links.js";

const FOR_A_GUEST =
  "Your hands and progress are kept on this server. The export is a zip file with all of them, " +
  "which you can upload again under Review.";
const FOR_A_NEW_VISITOR =
  "Nothing is kept about you yet. If you have played on another device, open this page there " +
  "and choose “Use on another device”, or sign in with your key.";

/** @param {boolean} isGuest */
export function myDataCard(isGuest) {
  const download = { href: coachApiUrl("export"), download: true };
  return titledCard(
    "my-data",
    "My data",
    smallPrint(isGuest ? FOR_A_GUEST : FOR_A_NEW_VISITOR),
    !isGuest && haveKeyButton(),
    isGuest &&
      menuList(
        menuItem("device", "Use on another device", () => openDeviceLink()),
        menuItem("key", "My key and devices", openKeyAndDevices),
        menuItem("share", "My shared links", openSharedLinks),
        h("a.menu-item", download, icon("download"), "Export my data"),
        menuItem("close", "Delete my data", confirmDeletion),
      ),
  );
}

function confirmDeletion() {
  const explanation = [
    "This erases your history, uploads, shared links and progress, on all your devices. " +
      "It cannot be undone, so export first if you want a copy.",
    "Games that only you have entered, such as those against bots, are deleted from the server, " +
      "even if they are under way. A game with other people keeps its record, for them.",
    "Your key and devices still sign you in. You can remove them under “My key and devices”.",
  ].map((text) => paragraph(text));
  const buttons = [button("Cancel", () => dialog.close()), submitButton("Delete", "danger")];
  const erase = async () => {
    await callCoach("DELETE", "me");
    tried.clear();
    await go(coachUrl("progress"), { replace: true });
    toast("Your data is deleted.");
  };
  const dialog = openDialog("Delete my data?", form(explanation, buttons, erase));
}
