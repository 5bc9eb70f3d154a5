import { h } from "../lib/dom.js";
import { chips } from "../lib/format.js";

/** Presets, a slider and a typed amount. Whatever is done to them, `amount` is legal.
 * @param {() => void} onChange @param {() => void} onEnter */
export function mountSizer(onChange, onEnter) {
  const presets = h("div", { class: "presets" });
  const slider = h("input", { type: "range", min: 0, "aria-label": "Size of the bet" });
  const typed = h("input", {
    inputmode: "numeric",
    enterkeyhint: "send",
    autocomplete: "off",
    "aria-label": "Amount",
  });
  const element = h("div", { class: "sizer", hidden: true }, presets, slider, typed);
  /** @type {Decision | null} */
  let decision = null;
  let [least, most, step, amount] = [0, 0, 1, 0];

  /** @param {number} wanted */
  function choose(wanted, { typing = false } = {}) {
    amount = Math.max(least, Math.min(wanted, most));
    slider.value = String(Math.ceil((amount - least) / step));
    slider.setAttribute("aria-valuetext", chips(amount));
    slider.style.setProperty("--filled", `${(100 * (amount - least)) / (most - least)}%`);
    if (!typing) typed.value = String(amount);
    typed.setAttribute("aria-invalid", String(typed.value !== String(amount)));
    decision?.presets.forEach((preset, index) => {
      presets.children[index].setAttribute("aria-pressed", String(preset.amount === amount));
    });
  }

  /** @param {number} wanted @param {{typing?: boolean}} [how] */
  function change(wanted, how) {
    choose(wanted, how);
    onChange();
  }

  slider.addEventListener("input", () => change(least + slider.valueAsNumber * step));
  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("blur", () => choose(amount));
  typed.addEventListener("input", () => {
    typed.value = typed.value.replace(/\D/g, "");
    change(Number(typed.value), { typing: true });
  });
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") typed.blur();
    if (key !== "Enter") return;
    // An amount that had to be corrected is shown first, and sent by a second Enter.
    if (typed.value === String(amount)) onEnter();
    else choose(amount);
  });

  /** @param {TableView} view */
  function update(view) {
    const range = view.decision?.legal.raise_to;
    const next = range && range[0] < range[1] ? view.decision : null;
    element.hidden = !next;
    if (next?.id === decision?.id) return;
    decision = next;
    if (!decision || !range) return;
    [least, most] = range;
    step = Math.ceil(view.room.settings.big_blind / 4);
    slider.max = String(Math.ceil((most - least) / step));
    presets.replaceChildren(
      ...decision.presets.map((preset) =>
        h("button", { type: "button", onclick: () => change(preset.amount) }, preset.label),
      ),
    );
    choose(least);
  }

  /** Returns whether the key meant something here. @param {string} key */
  function press(key) {
    if (!decision) return false;
    const preset = decision.presets[Number(key) - 1];
    if (preset) change(preset.amount);
    else if (key === "arrowup") change(amount + step);
    else if (key === "arrowdown") change(amount - step);
    else if (key === "a") typed.focus();
    else return false;
    return true;
  }

  return { element, update, press, amount: () => (decision ? amount : null) };
}
