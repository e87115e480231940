<?php
// Runs a program, or forks a child to run each. Arguments: the task's kind, the file, its first line of tests, and
// the memory limit; or `serve`.

namespace Qualikit;

require __DIR__ . '/Run.php';
require __DIR__ . '/Cases.php';
require __DIR__ . '/ForkServer.php';
require __DIR__ . '/readline.php';

$argv[1] === 'serve'
    ? Run::begin(...ForkServer::serve())
    : Run::begin(fopen('php://fd/3', 'r'), fopen('php://fd/4', 'w'), ...array_slice($argv, 1));

// This is the global scope, which a program's top-level variables must be in.
try {
    require Run::$file;
} catch (\Throwable $thrown) {
    Run::failWith($thrown);
}
