import { fill, h } from "../../lib/dom.js";
import { button, buttonRow, iconButton } from "../../ui/buttons.js";
import { ask } from "../../ui/dialog.js";

/**
 * A numbered list that shows the server's suggestion until the host changes any of it.
 * @template Value
 * @template {{element: HTMLElement, renumber: (number: number) => void, read: () => Value}} Row
 * @param {object} how
 * @param {string} how.noun What a row is
 * @param {Value[] | null} how.own The host's own rows, if they have some already
 * @param {(value: Value) => Row} how.makeRow
 * @param {(last: Value) => Value} how.following A guess at the row to add after this one
 * @param {string} how.resetLabel
 */
export function rowEditor({ noun, own, makeRow, following, resetLabel }) {
  const list = h("div.edit-rows");
  /** @type {(Row & {remove: HTMLElement})[]} */
  let rows = [];
  let showing = "";
  const add = button(`Add a ${noun}`, append, { symbol: "plus" });
  const reset = button(resetLabel, discard, { variant: "quiet" });
  reset.hidden = own === null;

  const buttons = buttonRow(add, reset);

  /** @param {boolean} isHosts */
  function setOwn(isHosts) {
    reset.hidden = !isHosts;
    showing = "";
  }

  async function discard() {
    if (!(await confirmDiscard(`${resetLabel}?`, `Your own ${noun}s will be lost.`, "Discard")))
      return;
    add.focus();
    // What could not be read must not stop the plan that replaces these rows.
    show([]);
    setOwn(false);
    announceEdit(buttons);
  }

  /** As in a spreadsheet, Enter goes down the column. @param {KeyboardEvent} event */
  function goDown({ key, target }) {
    const inputs = cells();
    const at = inputs.findIndex((input) => input === target);
    if (key !== "Enter" || at < 0) return;
    const below = inputs[at + inputs.length / rows.length];
    below?.focus();
    below?.select();
  }

  /** @param {Value} value */
  function removable(value) {
    /** @type {Row & {remove: HTMLElement}} */
    const row = { ...makeRow(value), remove: iconButton("close", "", () => drop(row)) };
    row.element.append(row.remove);
    return row;
  }

  function renumber() {
    rows.forEach((row, index) => {
      row.renumber(index + 1);
      row.remove.setAttribute("aria-label", `Remove ${noun} ${index + 1}`);
      row.remove.toggleAttribute("disabled", rows.length === 1);
    });
  }

  function append() {
    const last = rows.at(-1);
    if (!last) return;
    const row = removable(following(last.read()));
    rows.push(row);
    list.append(row.element);
    renumber();
    announceEdit(list);
    row.element.querySelector("input")?.focus();
  }

  /** @param {Row & {remove: HTMLElement}} row */
  function drop(row) {
    const index = rows.indexOf(row);
    rows.splice(index, 1);
    row.element.remove();
    renumber();
    announceEdit(list);
    (rows.length > 1 ? (rows[index]?.remove ?? add) : add).focus();
  }

  /** @param {Value[]} values */
  function show(values) {
    // Unchanged rows are left alone, since one of them may be about to be typed in.
    if (showing === JSON.stringify(values)) return;
    showing = JSON.stringify(values);
    const focused = cells().findIndex((input) => input === document.activeElement);
    rows = values.map(removable);
    fill(list, ...rows.map((row) => row.element));
    renumber();
    cells()[focused]?.focus();
  }

  const cells = () => [...list.querySelectorAll("input")];
  const read = () => rows.map((row) => row.read());
  const isOwn = () => !reset.hidden;

  list.addEventListener("input", () => setOwn(true));
  list.addEventListener("keydown", goDown);
  if (own) show(own);
  return {
    list,
    buttons,
    rows: () => rows,
    isOwn,
    /** @param {Value[]} values */
    suggest: (values) => isOwn() || show(values),
    /** @param {Value[]} values */
    replace: (values) => (show(values), announceEdit(list)),
    read: () => (isOwn() ? read() : null),
  };
}

/** Makes a change by a button count as typing does, for the plan and for closing the dialog.
 * @param {Element} element */
export const announceEdit = (element) =>
  element.dispatchEvent(new Event("input", { bubbles: true }));

/** Ask before work is lost. Closing the question keeps it.
 * @param {string} title @param {string} detail @param {string} label of the answer that loses it
 * @returns {Promise<boolean>} */
export const confirmDiscard = (title, detail, label) =>
  new Promise((resolve) => {
    /** @type {Answer} */
    const lose = { label, variant: "danger", run: () => resolve(true) };
    ask(title, detail, { label: "Keep", variant: "primary" }, lose).onClose(() => resolve(false));
  });
