// The client's import rules. main.js says what goes in each folder.

const JS = "^src/holdem_blackjack/web/js";
/** From top to bottom. */
const LAYERS = [
  "pages",
  "club",
  "tournament",
  "cash",
  "room",
  "coach",
  "table",
  "me",
  "ui",
  "net",
  "lib",
];

const folders = (names) => `${JS}/(${names.join("|")})/`;

const rules = [
  { name: "no-cycles", from: {}, to: { circular: true } },
  { name: "no-missing-files", from: {}, to: { couldNotResolve: true } },
  { name: "every-folder-is-a-layer", from: {}, to: { path: JS, pathNot: folders(LAYERS) } },
  ...LAYERS.slice(1).map((layer, index) => ({
    name: `${layer}-imports-only-downward`,
    from: { path: folders([layer]) },
    to: { path: folders(LAYERS.slice(0, index + 1)) },
  })),
  {
    name: "no-unused-files",
    from: { path: `${JS}/main\\.js$` },
    to: { path: `${JS}/.*\\.js$`, pathNot: `${JS}/main\\.js$`, reachable: false },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: { exclude: "\\.d\\.ts$" },
};
