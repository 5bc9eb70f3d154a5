import { fill, h } from "../../lib/dom.js";
import { button, iconButton } from "../../ui/buttons.js";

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
 * @param {() => void} how.onChange
 */
export function rowEditor({ noun, own, makeRow, following, resetLabel, onChange }) {
  const list = h("div", { class: "edit-rows" });
  /** @type {(Row & {remove: HTMLElement})[]} */
  let rows = [];
  let showing = "";
  const add = button(`Add a ${noun}`, append, { symbol: "plus" });
  const reset = button(resetLabel, () => (add.focus(), edited(false)), { look: "quiet" });
  reset.hidden = own === null;

  /** @param {boolean} byHost */
  function edited(byHost) {
    reset.hidden = !byHost;
    showing = "";
    onChange();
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
    edited(true);
    row.element.querySelector("input")?.focus();
  }

  /** @param {Row & {remove: HTMLElement}} row */
  function drop(row) {
    const index = rows.indexOf(row);
    rows.splice(index, 1);
    row.element.remove();
    renumber();
    edited(true);
    (rows.length > 1 ? (rows[index]?.remove ?? add) : add).focus();
  }

  /** @param {Value[]} values */
  function show(values) {
    // Unchanged rows are left alone, since one of them may be about to be typed in.
    if (showing === JSON.stringify(values)) return;
    showing = JSON.stringify(values);
    rows = values.map(removable);
    fill(list, ...rows.map((row) => row.element));
    renumber();
  }

  const read = () => rows.map((row) => row.read());
  const isOwn = () => !reset.hidden;

  list.addEventListener("input", () => edited(true));
  if (own) show(own);
  return {
    list,
    buttons: h("div", { class: "row" }, add, reset),
    rows: () => rows,
    isOwn,
    /** @param {Value[]} values */
    suggest: (values) => isOwn() || show(values),
    read: () => (isOwn() ? read() : null),
  };
}

/** A text field, so that whatever is typed reaches the server, which names the mistake.
 * @param {unknown} value @param {string} [placeholder] */
export const cellInput = (value, placeholder) =>
  h("input", { value, placeholder, inputmode: "decimal", autocomplete: "off" });

/** The number in a cell: undefined if it is empty, and its text if it is no number.
 * @param {HTMLInputElement} input @returns {any} */
export function cellValue({ value }) {
  // A comma before three digits groups thousands; any other is a decimal point.
  const text = value.replace(/[\s%]|,(?=\d{3}(\D|$))/g, "").replace(",", ".");
  if (!text) return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : value;
}
