import { createRequire } from "node:module";

// The linters are installed with the tests' peers.
const require = createRequire(new URL("tests/peers/", import.meta.url));
const js = require("@eslint/js");
const globals = require("globals");

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // Qt 6.4's WebEngine is Chromium 102.
    files: ["resources/**"],
    ignores: ["resources/browser/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  },
  { ignores: ["resources/**/*", "!resources/browser/**"], languageOptions: { globals: globals.node } },
];
