<?php
// Stands in for the builtin, which this build of PHP links to a library that echoes piped input to stdout.

function readline(?string $prompt = null): string|false
{
    $line = fgets(STDIN);
    return $line === false ? false : rtrim($line, "\r\n");
}
