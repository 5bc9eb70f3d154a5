import { h, paragraph, smallPrint } from "../../lib/dom.js";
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

const FOR_A_GUEST =
  "Your hands and progress are kept on this server. The export is a zip file with all of them.";
const FOR_A_NEW_VISITOR =
  "Nothing is kept about you yet. If you have played on another device, open this page there " +
  "and choose “Use on another device”.";

/** @param {boolean} isGuest */
export function myDataCard(isGuest) {
  const download = { href: coachApiUrl("export"), download: true };
  return titledCard(
    "my-data",
    "My data",
    smallPrint(isGuest ? FOR_A_GUEST : FOR_A_NEW_VISITOR),
    isGuest &&
      menuList(
        menuItem("device", "Use on another device", () => openDeviceLink()),
        h("a.menu-item", download, icon("download"), "Export my data"),
        menuItem("close", "Delete my data", confirmDeletion),
      ),
  );
}

function confirmDeletion() {
  const explanation = [
    "This erases your history, uploads, shared links and progress, on all your devices. " +
      "It cannot be undone, so export first if you want a copy.",
    "A room keeps its own record of its hands, for the other players.",
  ].map((text) => paragraph(text));
  const buttons = [button("Cancel", () => dialog.close()), submitButton("Delete", "danger")];
  const erase = async () => {
    await callCoach("DELETE", "me");
    await go(coachUrl("progress"), { replace: true });
    toast("Your history and progress are deleted.");
  };
  const dialog = openDialog("Delete my data?", form(explanation, buttons, erase));
}
