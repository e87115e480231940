// Runs a program. Arguments: the task's kind, the file, the first line of its tests, and the folder of the libraries.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { createRequire, registerHooks } = require("node:module");
const { pathToFileURL } = require("node:url");
const { installCases } = require("./cases.cjs");
const { reportFailures } = require("./failures.cjs");
const { watchTests } = require("./testing.cjs");

/** Gives CommonJS libraries a default export, so that compiled TypeScript may import them in either style. */
function requireFrom(libraries) {
  const load = createRequire(path.join(libraries, "index.js"));
  return Object.assign((name) => {
    const library = load(name);
    if (Object.isExtensible(library) && !("default" in library)) {
      Object.defineProperty(library, "default", { value: library });
    }
    return library;
  }, load);
}

/** Node's own streams queue what a full pipe refuses: in memory without bound, and lost on process.exit. */
function writeSynchronously(name, fd) {
  let stream;
  const write = (chunk, _, done) => done(fs.writeFileSync(fd, chunk));
  const get = () => (stream ??= Object.assign(new (require("node:stream").Writable)({ write }), { fd }));
  Object.defineProperty(process, name, { get, configurable: true });
}

function runScript(file, text, scope) {
  const options = { filename: file, importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
  vm.compileFunction(text, Object.keys(scope), options).apply(scope.exports, Object.values(scope));
}

function runModule(file, text, scope, libraries) {
  const own = pathToFileURL(file).href;
  const beside = pathToFileURL(path.join(libraries, "index.js")).href;
  registerHooks({
    resolve: (name, context, next) => next(name, context.parentURL === own ? { ...context, parentURL: beside } : context),
    load: (url, context, next) => (url === own ? { format: "module", source: text, shortCircuit: true } : next(url, context)),
  });
  Object.assign(globalThis, scope);
  import(own);
}

function launch([kind, file, firstTestLine, libraries]) {
  const given = fs.readFileSync(3, "utf8");
  const module = { id: ".", filename: file, exports: {} };
  const require = Object.assign(requireFrom(libraries), { main: module });
  const scope = { exports: module.exports, require, module, __filename: file, __dirname: path.dirname(file) };
  let text = fs.readFileSync(file, "utf8");
  process.argv = [process.execPath, file];
  writeSynchronously("stdout", 1);
  writeSynchronously("stderr", 2);
  const failures = reportFailures(file, { mayBeHandled: kind === "stdio" });
  if (kind === "tests") text += watchTests(failures, text, Number(firstTestLine), given);
  if (kind === "function") installCases(given, require);
  (file.endsWith(".mjs") ? runModule : runScript)(file, text, scope, libraries);
}

module.exports = launch;
if (require.main === module) launch(process.argv.slice(2));
