<?php
// Compiles a file without running it. Answers its argument, or without one each line of stdin.

namespace Qualikit;

function answer(?string $kind = null, string $message = '', int $line = 0): void
{
    $error = ['text' => "$kind: $message", 'code' => $kind, 'line' => $line ?: null];
    echo json_encode($kind ? [$error] : [], JSON_INVALID_UTF8_SUBSTITUTE), "\n";
}

function check(string $file): never
{
    register_shutdown_function(function () {
        $error = error_get_last();
        if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR)) {
            answer('CompileError', $error['message'], $error['line']);
        }
        // The loop's children skip PHP's slow shutdown; the fatal error of a lone check is no fault of the checker.
        $GLOBALS['argc'] > 1 ? exit(0) : posix_kill(getmypid(), SIGKILL);
    });
    try {
        if (opcache_compile_file($file)) {
            answer();
        }
    } catch (\CompileError $error) {
        answer($error::class, $error->getMessage(), $error->getLine());
    }
    exit;
}

if ($argc > 1) {
    check($argv[1]);
}
// Compiling declares a file's functions for good, so each file gets a process of its own.
while (($line = fgets(STDIN)) !== false) {
    if (pcntl_fork() === 0) {
        check(rtrim($line, "\n"));
    }
    pcntl_wait($status);
    if (pcntl_wtermsig($status) !== SIGKILL) {
        exit(1);
    }
}
