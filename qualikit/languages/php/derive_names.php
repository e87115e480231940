<?php
// Writes `names.json` and `builtins.txt`. Run it with the toolchain's PHP.

// Only a program in a namespace must import these.
$classes = array_filter([...get_declared_classes(), ...get_declared_interfaces()], fn ($name) => !str_contains($name, '\\'));
$functions = get_defined_functions()['internal'];
sort($classes);
sort($functions);
file_put_contents(__DIR__ . '/names.json', json_encode(['use {name};' => implode(' ', $classes)], JSON_PRETTY_PRINT) . "\n");
file_put_contents(__DIR__ . '/builtins.txt', wordwrap(implode(' ', $functions), 120) . "\n");
