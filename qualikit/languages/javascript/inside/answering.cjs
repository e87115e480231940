// A checker's loop: answer the last argument, or without one each line of stdin.
"use strict";

const readline = require("node:readline");

module.exports = function answerRequests(request, answer) {
  const respond = (line) => process.stdout.write(`${JSON.stringify(answer(line))}\n`);
  if (request === undefined) readline.createInterface({ input: process.stdin }).on("line", respond);
  else respond(request);
};
