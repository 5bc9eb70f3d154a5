import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Names and chat must stay text: build elements with h() from lib/dom.js.",
}));

export default [
  { ignores: ["src/holdem_blackjack/web/built/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-restricted-properties": ["error", ...markupSinks],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["examples/*.mjs", "scripts/*.js", "src/holdem_blackjack/cli/bot/starters/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "no-console": ["error", { allow: ["error"] }] },
  },
  { files: ["tests/web/*.js"], languageOptions: { ecmaVersion: 2023, globals: globals.node } },
];
