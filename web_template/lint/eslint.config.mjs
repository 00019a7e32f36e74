import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: { ...globals.browser, phoLogic: "readonly" } } },
  // It speaks to browsers that can parse nothing newer.
  { files: ["**/failure.js"], languageOptions: { ecmaVersion: 5 } },
];
