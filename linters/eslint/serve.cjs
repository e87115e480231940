// Answers each path on stdin with one line of ESLint's messages.
const { readFileSync } = require("node:fs");
const { basename } = require("node:path");
const { createInterface } = require("node:readline");
const { Linter } = require("eslint");

const config = require("./config.cjs")(process.argv[2]);
const linter = new Linter();

// A solution may be a script, a module, or a CommonJS file that returns from its top level.
function verify(text, name) {
  const asScript = linter.verify(text, config, name);
  if (!asScript.some((message) => message.fatal)) return asScript;
  for (const sourceType of ["module", "commonjs"]) {
    const messages = linter.verify(text, [...config, { languageOptions: { sourceType } }], name);
    if (!messages.some((message) => message.fatal)) return messages.filter((message) => !isUnusedAtTop(message, text));
  }
  return asScript;
}

// Outside a script, ESLint takes top-level declarations for locals.
function isUnusedAtTop({ ruleId, line }, text) {
  const declaration = /^(async|function|class|const|let|var)\b/;
  return ruleId?.endsWith("no-unused-vars") && declaration.test(text.split("\n")[line - 1]);
}

createInterface({ input: process.stdin }).on("line", (path) => {
  const reports = verify(readFileSync(path, "utf8"), basename(path)).map(({ line, column, ruleId, message }) => ({
    line: line ?? 0,
    column: column ?? 0,
    rule: ruleId ?? "syntax-error",
    message,
  }));
  console.log(JSON.stringify(reports));
});
