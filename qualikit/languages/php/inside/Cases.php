<?php

namespace Qualikit;

#[\AllowDynamicProperties]
class TreeNode
{
    public function __construct(public $val = 0, public $left = null, public $right = null)
    {
    }
}

#[\AllowDynamicProperties]
class ListNode
{
    public function __construct(public $val = 0, public $next = null)
    {
    }
}

/** Calling a function on each case. */
final class Cases
{
    private const MOST_NODES = 2_000_000;
    private static array $lines;
    private static string $namespace;

    /** The node types are supplied, in whatever namespace, only to a program that turns out to lack them. */
    public static function prepare(string $given): void
    {
        self::$lines = array_slice(explode("\n", $given), 1, -1);
        spl_autoload_register(function (string $class) {
            if (preg_match('/\b(Tree|List)Node$/', $class, $found)) {
                class_alias(__NAMESPACE__ . "\\$found[0]", $class);
            }
        });
    }

    public static function run(\Closure $find, array $types, string $returns, string $namespace): never
    {
        self::$namespace = $namespace;
        foreach (self::$lines as $line) {
            $arguments = [];
            foreach (json_decode($line) as $at => $value) {
                $isNamed = $types[$at] === 'tree' && is_int($value);
                $arguments[] = $isNamed ? self::find($arguments[0], $value) : self::build($value, $types[$at]);
            }
            $result = $find()(...$arguments);
            $value = $returns === 'void' ? self::flatten($arguments[0], $types[0]) : self::flatten($result, $returns);
            $json = json_encode($value, JSON_INVALID_UTF8_SUBSTITUTE);
            Run::report(($json === false ? json_encode(['unexpected' => json_last_error_msg()]) : $json) . "\n");
        }
        exit(0);
    }

    private static function build(mixed $value, string $type): mixed
    {
        return match (true) {
            $type === 'tree' => self::buildTree($value),
            $type === 'linked_list' => self::buildList($value),
            str_contains($type, 'tree'), str_contains($type, 'linked_list')
                => array_map(fn ($item) => self::build($item, substr($type, 5, -1)), $value),
            default => $value,
        };
    }

    private static function find(?object $node, int $value): ?object
    {
        if ($node === null || $node->val === $value) {
            return $node;
        }
        return self::find($node->left, $value) ?? self::find($node->right, $value);
    }

    private static function buildList(array $values): ?object
    {
        $head = null;
        foreach (array_reverse($values) as $value) {
            $node = new (self::$namespace . '\ListNode')($value);
            [$node->next, $head] = [$head, $node];
        }
        return $head;
    }

    private static function buildTree(array $values): ?object
    {
        $nodes = array_map(fn ($value) => $value === null ? null : new (self::$namespace . '\TreeNode')($value), $values);
        $child = 1;
        foreach (array_filter($nodes) as $node) {
            $node->left = $nodes[$child++] ?? null;
            $node->right = $nodes[$child++] ?? null;
        }
        return $nodes[0] ?? null;
    }

    /** A list's keys are dropped, since array_filter and array_unique leave gaps in them. */
    private static function flatten(mixed $value, string $type): mixed
    {
        if (str_starts_with($type, 'list[') && is_iterable($value)) {
            return array_map(fn ($item) => self::flatten($item, substr($type, 5, -1)), iterator_to_array($value, false));
        }
        if ($type !== 'tree' && $type !== 'linked_list') {
            return $value;
        }
        $queue = [$value];
        for ($at = 0; $at < count($queue) && $at < self::MOST_NODES; $at++) {
            $node = $queue[$at];
            if (isset($node->val)) {
                array_push($queue, ...($type === 'tree' ? [$node->left, $node->right] : [$node->next]));
            } elseif ($node !== null) {
                return ['not a node' => get_debug_type($node)];
            }
        }
        while ($queue && end($queue) === null) {
            array_pop($queue);
        }
        return array_map(fn ($node) => $node->val ?? null, $queue);
    }
}
