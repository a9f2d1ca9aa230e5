import js from "@eslint/js";
import globals from "globals";

// Paths are from the repository's root, since the page's sources are inside the library's crate.
export default [
  { ignores: ["**/target", "**/.venv"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["crates/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["crates/**"], languageOptions: { globals: globals.node } },
  { files: ["web/tests/**"], languageOptions: { globals: globals.browser } },
];
