// Builds a start-up snapshot that holds the launcher and the parts of Node that nearly every program loads.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { setDeserializeMainFunction } = require("node:v8").startupSnapshot;

// While a snapshot is built, `require` loads only Node's own modules.
function load(name) {
  if (name.startsWith("node:")) return require(name);
  const filename = path.join(__dirname, name);
  const module = { exports: {} };
  const parameters = ["exports", "require", "module"];
  vm.compileFunction(fs.readFileSync(filename, "utf8"), parameters, { filename })(module.exports, load, module);
  return module.exports;
}

const launch = load("./launcher.cjs");
require("node:assert").deepEqual([{}], [{}]);
require("node:stream");
setDeserializeMainFunction(() => launch(process.argv.slice(1)));
