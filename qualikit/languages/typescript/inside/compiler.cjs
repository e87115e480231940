// TypeScript's compiler. Its argument is the folder of the libraries; a request is a file and flags, joined by tabs.
// The JavaScript is written beside the file, unless the flags say --noEmit.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { SourceMap } = require("node:module");
const answerRequests = require("../../javascript/inside/answering.cjs");

const [libraries, onlyRequest] = process.argv.slice(2);
const ts = require(path.join(libraries, "typescript"));

const OPTIONS = {
  lib: ["lib.esnext.d.ts"],
  module: ts.ModuleKind.CommonJS,
  allowSyntheticDefaultImports: true,
  typeRoots: [path.join(libraries, "@types")],
  types: ["node"],
  paths: { "*": [path.join(libraries, "*")] },
  sourceMap: true,
  skipLibCheck: true,
};
// That a library has no typings here is no fault of the program's.
const NO_TYPINGS = 7016;

const declarations = new Map();
const lastPrograms = new Map();

/** Declaration files are parsed once for each set of flags. The program's own file is never kept. */
function hostFor(options, key, file) {
  const host = ts.createCompilerHost(options);
  const parse = host.getSourceFile;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    if (name === file) return parse(name, ...rest);
    if (!declarations.has(key + name)) declarations.set(key + name, parse(name, ...rest));
    return declarations.get(key + name);
  };
  return host;
}

function check(files, options, flags) {
  const key = flags.join(" ");
  const variant = `${key} ${options.moduleDetection}`;
  const host = hostFor(options, key, files[0]);
  const program = ts.createProgram(files, options, host, lastPrograms.get(variant));
  lastPrograms.set(variant, program);
  const source = program.getSourceFile(files[0]);
  const unparsed = program.getSyntacticDiagnostics(source);
  const found = unparsed.length ? unparsed : program.getSemanticDiagnostics(source);
  const errors = found.filter(({ category, code }) => category === ts.DiagnosticCategory.Error && code !== NO_TYPINGS);
  return { program, source, errors, syntax: unparsed.length > 0 };
}

/** A script's names share a scope with the globals, and can clash with them. A module's cannot. */
function checkEitherWay(files, options, flags) {
  const asScript = check(files, options, flags);
  if (asScript.syntax || !asScript.errors.length || ts.isExternalModule(asScript.source)) return asScript;
  const asModule = check(files, { ...options, moduleDetection: ts.ModuleDetectionKind.Force }, flags);
  return asModule.errors.length < asScript.errors.length ? asModule : asScript;
}

/** Writes the JavaScript, and returns the TypeScript line of each of its lines. */
function emit({ program, source }) {
  const written = {};
  program.emit(source, (name, text) => (written[path.extname(name)] = text));
  if (written[".js"] === undefined) return [];
  fs.writeFileSync(source.fileName.replace(/ts$/, "js"), written[".js"]);
  const map = new SourceMap(JSON.parse(written[".map"]));
  return written[".js"].split("\n").map((text, line) => {
    const margin = text.length - text.trimStart().length;
    return (map.findEntry(line, margin).originalLine ?? 0) + 1;
  });
}

function complaint(error, { source, syntax }) {
  const before = source.text.slice(0, error.start).split("\n");
  return {
    text: ts.flattenDiagnosticMessageText(error.messageText, "\n").toWellFormed(),
    code: `TS${error.code}`,
    line: before.length,
    column: [...before.at(-1)].length + 1,
    syntax,
  };
}

answerRequests(onlyRequest, (request) => {
  const flags = request.split("\t").slice(1);
  const given = ts.parseCommandLine(request.split("\t"));
  if (given.errors.length) return { fault: ts.flattenDiagnosticMessageText(given.errors[0].messageText, " ") };
  const result = checkEitherWay(given.fileNames, { ...OPTIONS, ...given.options }, flags);
  return { errors: result.errors.map((error) => complaint(error, result)), lines: result.syntax ? [] : emit(result) };
});
