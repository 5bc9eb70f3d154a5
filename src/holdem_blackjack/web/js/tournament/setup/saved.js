import { fill, h, smallPrint } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { signIn } from "../../net/identity.js";
import { button, buttonRow, iconButton } from "../../ui/buttons.js";
import { field, collapsible, select } from "../../ui/form.js";
import { structuresApi } from "../api.js";
import { confirmDiscard } from "./row-editor.js";

const DOWNLOAD_MS = 60_000;

/**
 * Keeping settings for next time, on the server or in a file.
 * @param {object} setup
 * @param {<Result>(request: (settings: object) => Promise<Result>) => Promise<Result>} setup.withSettings
 * @param {(settings: Partial<FlatTournamentSettings>, title: string) => Promise<boolean>} setup.load
 * @param {() => unknown} setup.onSaved
 */
export function savedStructures({ withSettings, load, onSaved }) {
  const picker = h("div", { hidden: true });
  const list = h("ul.saved.hide-empty");
  const outcome = h("p", { role: "status" });
  const name = h("input", { maxlength: 40, autocomplete: "off", enterkeyhint: "done" });
  const file = h("input", { type: "file", hidden: true, onchange: () => attempt(loadFile) });

  /** @param {() => Promise<string>} task returns what to say of it */
  async function attempt(task) {
    try {
      [outcome.textContent, outcome.className] = [await task(), "hint"];
    } catch (error) {
      [outcome.textContent, outcome.className] = [messageOf(error), "problem"];
    }
    if (outcome.textContent) outcome.scrollIntoView({ block: "nearest" });
  }

  /** @param {{structures: NamedStructure[]}} saved */
  function show({ structures }) {
    const choice = select([["", "Choose…"], ...structures.map(asOption)], "");
    choice.addEventListener("change", async () => {
      const chosen = structures[choice.selectedIndex - 1];
      if (chosen && (await load(chosen.settings, chosen.name))) name.value = chosen.name;
      else choice.value = "";
    });
    picker.hidden = !structures.length;
    fill(picker, field("Start from a saved one", choice));
    fill(list, ...structures.map(drawSaved));
  }

  /** @param {NamedStructure} structure */
  function drawSaved(structure) {
    const forget = async () => {
      const detail = "Tournaments made from it are not affected.";
      if (!(await confirmDiscard(`Delete “${structure.name}”?`, detail, "Delete"))) return "";
      show(await structuresApi.forget(structure.name));
      name.focus();
      return `Deleted “${structure.name}”.`;
    };
    const remove = iconButton("close", `Delete ${structure.name}`, () => attempt(forget));
    return h("li.inline", h("bdi", structure.name), remove);
  }

  async function save() {
    const title = name.value.trim().replace(/\s+/g, " ");
    if (!title) throw new Error("Give it a name first.");
    await signIn();
    const { structures } = await structuresApi.saved();
    const isTaken = structures.some((saved) => saved.name.localeCompare(title) === 0);
    const detail = "You already have a saved structure of that name.";
    if (isTaken && !(await confirmDiscard(`Replace “${title}”?`, detail, "Replace"))) return "";
    show(await withSettings((settings) => structuresApi.save(title, settings)));
    onSaved();
    return `Saved as “${title}”.`;
  }

  async function loadFile() {
    const [chosen] = file.files ?? [];
    if (!chosen) return "";
    try {
      const { settings } = await structuresApi.readFile(chosen);
      return (await load(settings, chosen.name)) ? `Loaded ${chosen.name}.` : "";
    } finally {
      // So that the same file can be chosen again once it is mended.
      file.value = "";
    }
  }

  async function download() {
    const href = URL.createObjectURL(await withSettings(structuresApi.writeFile));
    h("a", { href, download: `${name.value.trim() || "tournament"}.toml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    return "";
  }

  // Enter would otherwise submit the whole form.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    attempt(save);
  });
  // Asked afresh, since saving a first structure is what signs a visitor in.
  attempt(async () => {
    if ((await api.me()).name !== null) show(await structuresApi.saved());
    return "";
  });
  const saveButton = button("Save it", () => attempt(save));
  const section = collapsible(
    "Save or load",
    h("div.save-as", field("Save for next time as", name), saveButton),
    list,
    buttonRow(
      button("Load a file", () => file.click(), { symbol: "upload" }),
      button("Download", () => attempt(download), { symbol: "download" }),
    ),
    smallPrint("Load a downloaded file, or a blind sheet saved as CSV or TSV."),
    file,
    outcome,
  );
  return { picker, section };
}

/** @param {NamedStructure} structure @returns {[string, string]} */
const asOption = ({ name }) => [name, name];
