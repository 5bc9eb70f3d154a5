import { h } from "../lib/dom.js";

/**
 * A tab for each page. `onChoose` decides what follows, and calls `select`.
 * @param {Record<string, {element: HTMLElement}>} pages @param {(name: string) => void} onChoose
 */
export function mountTabs(pages, onChoose) {
  const names = Object.keys(pages);
  const buttons = Object.fromEntries(names.map((name, index) => [name, tab(name, index)]));

  /** @param {string} name @param {number} index */
  function tab(name, index) {
    pages[name].element.setAttribute("role", "tabpanel");
    pages[name].element.setAttribute("aria-label", name);
    /** @param {KeyboardEvent} event */
    function onkeydown({ key }) {
      const step = { ArrowRight: 1, ArrowLeft: names.length - 1 }[key];
      if (!step) return;
      const next = names[(index + step) % names.length];
      onChoose(next);
      buttons[next].focus();
    }
    const listeners = { onclick: () => onChoose(name), onkeydown };
    return h("button", { type: "button", role: "tab", "aria-label": name, ...listeners }, name);
  }

  /** @param {string} current */
  function select(current) {
    for (const name of names) {
      buttons[name].setAttribute("aria-selected", String(name === current));
      buttons[name].tabIndex = name === current ? 0 : -1;
      pages[name].element.hidden = name !== current;
    }
  }

  return {
    list: h("div", { role: "tablist" }, ...Object.values(buttons)),
    panels: names.map((name) => pages[name].element),
    buttons,
    select,
  };
}
