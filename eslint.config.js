import js from "@eslint/js";

export default [
  // Test resources are input for parsers, not code of ours that runs.
  { ignores: ["target/", "src/test/resources/"] },
  js.configs.recommended,
  // tsc knows the browser's globals, and reports a name that is not defined.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
