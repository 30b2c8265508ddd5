// For the scripts of the HTML target, which run in a browser and share one scope.
const BROWSER = `document window location history scrollTo matchMedia getComputedStyle
  devicePixelRatio URLSearchParams ResizeObserver Option Event`;
const RULES = `no-undef no-unused-vars no-shadow no-var prefer-const eqeqeq no-unreachable
  no-dupe-keys no-self-assign no-prototype-builtins no-unsafe-optional-chaining no-eval`;
const each = (words, value) => Object.fromEntries(words.split(/\s+/).map((word) => [word, value]));

export default [
  {
    files: ["generator/**/*.js"],
    languageOptions: { sourceType: "script", globals: each(BROWSER, "readonly") },
    rules: { ...each(RULES, "error"), "max-len": ["error", 100] },
  },
];
