import js from "@eslint/js";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  // tsc knows the browser's globals, and reports a name that is not defined.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
