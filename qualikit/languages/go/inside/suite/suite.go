// Package suite runs Test functions, as go test does.
package suite

import (
	"sync/atomic"
	"testing"

	"qualikit/proof"
)

// Run exits when all the tests have ended, the parallel ones too.
func Run(tests ...func(*testing.T)) {
	all := func(t *testing.T) {
		// A solution could set the flags that filter tests, so those that start are counted.
		var started atomic.Int64
		t.Cleanup(func() {
			if !t.Failed() && int(started.Load()) == len(tests) {
				proof.Passed()
			}
		})
		for _, test := range tests {
			t.Run("", func(t *testing.T) {
				started.Add(1)
				test(t)
			})
		}
	}
	matchAll := func(_, _ string) (bool, error) { return true, nil }
	testing.Main(matchAll, []testing.InternalTest{{Name: "Tests", F: all}}, nil, nil)
}
