import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/browser/site/app/**", "src/desktop/server/page/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["src/browser/site/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // A test also holds the functions that it runs in the page.
  { files: ["tests/web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
