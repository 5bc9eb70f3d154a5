// Hands from a file, a drop or the clipboard.

import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { coachUrl } from "../../net/api.js";
import { button, buttonRow, linkButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field, form, problemLine, submitButton } from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { go } from "../navigation.js";
import { reviews, sessionUrl } from "./api.js";

const EXAMPLE = `variant = "HBJ"
ante = 5
small_blind = 10
…`;

/** @param {ProgressView["limits"]} limits @param {AbortSignal} leaving */
export function uploadCard(limits, leaving) {
  const most = sizeInWords(limits.upload_bytes);
  const problem = problemLine();
  const status = h("p", { role: "status" });
  // No `accept`, since phones grey out files of a type that they do not know.
  const picker = h("input", { type: "file", hidden: true, "aria-label": "Hand record file" });
  const card = h(
    "section.coach-card.upload",
    h("h2", "Review a file"),
    paragraph(
      "Drop a ",
      h("code", ".hbj"),
      " hand record or an exported zip file here, choose one, or paste its text.",
    ),
    buttonRow(
      button("Choose a file", () => picker.click(), { symbol: "upload" }),
      button("Paste", () => openPaste(send), { symbol: "copy" }),
    ),
    smallPrint(`Up to ${counted(limits.upload_hands, "hand")} and ${most} a file.`),
    picker,
    status,
    problem,
  );

  /** @param {File} file */
  async function send(file) {
    if (file.size > limits.upload_bytes) {
      throw new Error(
        `That is over the limit of ${most}. Unzip it, or split it into smaller files.`,
      );
    }
    const result = await reviews.upload(file.name, file);
    if (leaving.aborted) return;
    await go("id" in result ? sessionUrl(result.id) : location.href);
    if (!("id" in result)) reportImport(result);
    else if (!result.added) toast("You had all of those hands already, so nothing was added.");
    else if (result.copies) toast(copiesLeftOut(result.copies));
  }

  /** @param {FileList | null} chosen */
  async function take(chosen) {
    const files = [...(chosen ?? [])];
    if (!files.length || card.hasAttribute("aria-busy")) return;
    card.setAttribute("aria-busy", "true");
    problem.textContent = "";
    status.textContent = `Reading ${files[0].name}…`;
    try {
      if (files.length > 1) throw new Error("Drop one file at a time.");
      await send(files[0]);
    } catch (error) {
      problem.textContent = messageOf(error);
      problem.scrollIntoView({ block: "nearest" });
    }
    card.removeAttribute("aria-busy");
    // Otherwise choosing the same file again, once mended, would do nothing.
    status.textContent = picker.value = "";
  }

  picker.addEventListener("change", () => take(picker.files));
  acceptDrops(card, take, leaving);
  return card;
}

/** @param {number} copies */
const copiesLeftOut = (copies) => `Left out ${counted(copies, "hand")} that you had already.`;

/** @param {Imported} imported */
function reportImport({ sessions, hands, copies, mistakes, problems }) {
  const lines = [
    hands > 0 && `Added ${counted(hands, "hand")} in ${counted(sessions, "session")}.`,
    mistakes > 0 && `Brought back ${counted(mistakes, "mistake")} to practise.`,
    copies > 0 && copiesLeftOut(copies),
  ].filter((line) => line !== false);
  const dialog = openDialog(
    hands || mistakes ? "Uploaded" : "Nothing new",
    ...(lines.length ? lines : ["You had all of it already."]).map((line) => paragraph(line)),
    problems.length > 0 && h("ul.warning.session-problems", ...problems.map((p) => h("li", p))),
    buttonRow(
      mistakes > 0 && linkButton("Go to drills", coachUrl("drills")),
      button("Done", () => dialog.close(), { variant: "primary" }),
    ),
  );
}

/** A file may land anywhere on the page, since a near miss would make the browser open it.
 * @param {HTMLElement} card @param {(files: FileList) => void} take @param {AbortSignal} signal */
function acceptDrops(card, take, signal) {
  /** @param {DragEvent} event */
  function follow(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    card.classList.toggle("awaiting", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, follow, { signal });
  }
}

/** @param {(file: File) => Promise<void>} send */
function openPaste(send) {
  const text = h("textarea.upload-text", {
    rows: 9,
    required: true,
    autofocus: true,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: EXAMPLE,
  });
  const submit = () => send(new File([text.value], "Pasted hands"));
  openDialog("Paste hands", form([field("Hand records", text)], [submitButton("Review")], submit));
}

/** In the units in which the limit is a round number. @param {number} bytes */
function sizeInWords(bytes) {
  const thousand = bytes % 1024 ? 1000 : 1024;
  const kilobytes = bytes / thousand;
  return kilobytes < thousand ? `${chips(kilobytes)} kB` : `${chips(kilobytes / thousand)} MB`;
}
