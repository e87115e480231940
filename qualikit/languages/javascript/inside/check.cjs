// Parses a file as Node does: as CommonJS, and failing that as an ES module. Nothing is evaluated.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");
const answerRequests = require("./answering.cjs");

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const ONLY_IN_MODULES = /outside a module|Unexpected token 'export'/;

function errorOf(parse) {
  try {
    parse();
    return null;
  } catch (error) {
    return error;
  }
}

answerRequests(process.argv[2], (filename) => {
  const text = fs.readFileSync(filename, "utf8");
  const asScript = errorOf(() => vm.compileFunction(text, PARAMETERS, { filename }));
  if (!asScript) return { module: false, error: "" };
  const asModule = errorOf(() => new vm.SourceTextModule(text));
  if (!asModule) return { module: true, error: "" };
  return { module: ONLY_IN_MODULES.test(asScript.message), error: asScript.stack.toWellFormed() };
});
