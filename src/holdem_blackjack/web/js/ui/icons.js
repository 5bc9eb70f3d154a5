import { svg } from "../lib/dom.js";

/** Outlines on a 24-unit square. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v2M15 13v2",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  chips: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v8M8 12h8",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 17L3 7l5 4 4-7 4 7 5-4-1 10zM5 21h14",
  device: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 18h2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12q10-14 20 0-10 14-20 0zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM3 21c0-4 3-6 7-6s7 2 7 6M20 7v6M17 10h6",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.2 12.3L20 3.5M16.5 7l3 3",
  keys: "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14h8",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  ledger: "M5 20V11M12 20V4M19 20v-6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  log: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  send: "M12 20V5M5 11l7-7 7 7",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 14v6M8 20h8",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {string} className @param {string} outline */
export const shape = (className, outline) =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", class: className, "aria-hidden": "true" },
    svg("path", { d: outline }),
  );

/** @param {IconName} name */
export const icon = (name) => shape("icon", ICONS[name]);
