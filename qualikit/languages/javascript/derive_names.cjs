// Prints `names.json`, for TypeScript too. Run it with the toolchain's Node.
"use strict";

const { builtinModules } = require("node:module");

// These are more often a misspelt variable than a forgotten import, or need none.
const EVERYDAY = "cluster console constants domain events module net path process stream sys timers url".split(" ");
const names = builtinModules.filter((name) => /^[a-z]\w+$/.test(name) && !EVERYDAY.includes(name));
const table = {
  'const {name} = require("node:{name}");': names.join(" "),
  // TypeScript's errors name the type of the web's `crypto`.
  'const crypto = require("node:crypto");': "Crypto",
};
console.log(JSON.stringify(table, null, 1));
