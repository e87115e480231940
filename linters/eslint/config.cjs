// ESLint's and typescript-eslint's recommended rules, and some that plain functions often break.
const { configs } = require("@eslint/js");

// The tests use what a solution declares at its top level.
const unusedLocals = ["error", { vars: "local", args: "none", caughtErrors: "none", varsIgnorePattern: "^_" }];

const shared = {
  files: ["**/*.js", "**/*.ts"],
  languageOptions: { sourceType: "script" },
  linterOptions: { noInlineConfig: true, reportUnusedDisableDirectives: "off" },
  rules: {
    ...configs.recommended.rules,
    // Whether names resolve is for the tests to say.
    "no-undef": "off",
    "no-redeclare": ["error", { builtinGlobals: false }],
    "no-unused-vars": unusedLocals,
    // Layout.
    "no-irregular-whitespace": "off",
    "array-callback-return": "error",
    eqeqeq: ["error", "smart"],
    "no-array-constructor": "error",
    "no-else-return": "error",
    "no-eval": "error",
    "no-extend-native": "error",
    "no-lonely-if": "error",
    "no-new-func": "error",
    "no-new-wrappers": "error",
    "no-self-compare": "error",
    "no-throw-literal": "error",
    "no-unmodified-loop-condition": "error",
    "no-unneeded-ternary": "error",
    "no-unreachable-loop": "error",
    "no-useless-concat": "error",
    "no-useless-return": "error",
    "no-var": "error",
    "prefer-const": ["error", { destructuring: "all" }],
  },
};

function typescript() {
  const { configs } = require("typescript-eslint");
  const rules = {
    "@typescript-eslint/no-unused-vars": unusedLocals,
    "@typescript-eslint/no-require-imports": "off",
    "@typescript-eslint/prefer-for-of": "error",
    "no-unreachable": "error",
  };
  return [shared, ...configs.recommended, { languageOptions: shared.languageOptions, rules }];
}

module.exports = (language) => (language === "typescript" ? typescript() : [shared]);
