// A reporter for node:test, which hands the first failure to testing.cjs.
"use strict";

module.exports = async function* report(events) {
  for await (const { type, data } of events) {
    if (type === "test:fail" && !data.todo) process.emit("testFailure", data.details.error.cause ?? data.details.error);
  }
};
