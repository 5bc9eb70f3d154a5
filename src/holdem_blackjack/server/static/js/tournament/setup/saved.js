import { fill, h } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { signIn } from "../../net/identity.js";
import { button, iconButton } from "../../ui/buttons.js";
import { ask } from "../../ui/dialog.js";
import { field, folded, select } from "../../ui/form.js";
import { tournamentApi } from "../api.js";

const DOWNLOAD_MS = 60_000;

/**
 * Keeping settings for next time, on the server or in a file.
 * @param {object} setup
 * @param {boolean} setup.isKnown
 * @param {() => object} setup.read
 * @param {(settings: Partial<TournamentSettings>) => void} setup.load
 */
export function savedStructures({ isKnown, read, load }) {
  const picker = h("div", { hidden: true });
  const list = h("ul", { class: "saved" });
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

  /** @param {{structures: SavedStructure[]}} saved */
  function show({ structures }) {
    const choice = select([["", "Choose…"], ...structures.map(asOption)], "");
    choice.addEventListener(
      "change",
      () => choice.value && use(structures[choice.selectedIndex - 1]),
    );
    picker.hidden = !structures.length;
    fill(picker, field("Start from a saved one", choice));
    fill(list, ...structures.map(drawSaved));
  }

  /** @param {SavedStructure} structure */
  function use(structure) {
    name.value = structure.name;
    load(structure.settings);
  }

  /** @param {SavedStructure} structure */
  function drawSaved(structure) {
    const forget = async () => {
      show(await tournamentApi.forget(structure.name));
      name.focus();
      return `Deleted “${structure.name}”.`;
    };
    const confirm = () =>
      ask(
        `Delete “${structure.name}”?`,
        "Tournaments made from it are not affected.",
        { label: "Keep" },
        { label: "Delete", look: "danger", run: () => attempt(forget) },
      );
    return h(
      "li",
      {},
      h("bdi", {}, structure.name),
      iconButton("close", `Delete ${structure.name}`, confirm),
    );
  }

  async function save() {
    const title = name.value.trim();
    if (!title) throw new Error("Give it a name first.");
    await signIn();
    show(await tournamentApi.save(title, read()));
    return `Saved as “${title}”.`;
  }

  async function loadFile() {
    const [chosen] = file.files ?? [];
    if (!chosen) return "";
    try {
      load((await tournamentApi.readFile(chosen)).settings);
    } finally {
      // So that the same file can be chosen again once it is mended.
      file.value = "";
    }
    return `Loaded ${chosen.name}.`;
  }

  async function download() {
    const href = URL.createObjectURL(await tournamentApi.writeFile(read()));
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
  if (isKnown) attempt(async () => (show(await tournamentApi.saved()), ""));
  const section = folded(
    "Save or load",
    h(
      "div",
      { class: "save-as" },
      field("Save for next time as", name),
      button("Save it", () => attempt(save)),
    ),
    list,
    h(
      "div",
      { class: "row" },
      button("Load a file", () => file.click(), { symbol: "upload" }),
      button("Download", () => attempt(download), { symbol: "download" }),
    ),
    file,
    outcome,
  );
  return { picker, section };
}

/** @param {SavedStructure} structure @returns {[string, string]} */
const asOption = ({ name }) => [name, name];
