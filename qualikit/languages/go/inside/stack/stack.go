// Package stack is imported by every program, so that endless recursion overflows before it fills the memory.
package stack

import "runtime/debug"

func init() {
	// Stacks double, so this allows 128 MiB.
	debug.SetMaxStack(200 << 20)
}
