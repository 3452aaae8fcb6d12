import js from "@eslint/js";
import globals from "globals";

export default [
  // The playground has a configuration of its own.
  { ignores: ["build*/", "web/playground/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
