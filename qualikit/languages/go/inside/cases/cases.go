// Package cases calls a solution on each case of a function task, whatever types it declares.
// A "kind" is a type of the task's signature.
package cases

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"

	_ "qualikit/stack"
)

// Run reads the cases from descriptor 3, and reports each result on descriptor 4.
func Run(solution any, returns string, kinds ...string) {
	input, reports := json.NewDecoder(os.NewFile(3, "cases")), json.NewEncoder(os.NewFile(4, "reports"))
	input.UseNumber()
	function := reflect.ValueOf(solution)
	var count int
	check(input.Decode(&count))
	for range count {
		var values []any
		check(input.Decode(&values))
		var converter converter
		arguments := make([]reflect.Value, len(kinds))
		for i, kind := range kinds {
			arguments[i] = converter.convert(values[i], function.Type().In(i), kind)
		}
		results := call(function, arguments)
		switch {
		case returns == "void":
			check(reports.Encode(plain(arguments[0], kinds[0])))
		case len(results) == 0:
			check(reports.Encode(nil))
		default:
			check(reports.Encode(plain(results[0], returns)))
		}
	}
}

func call(function reflect.Value, arguments []reflect.Value) []reflect.Value {
	if function.Type().IsVariadic() {
		return function.CallSlice(arguments)
	}
	return function.Call(arguments)
}

func itemKind(kind string) string {
	return strings.TrimSuffix(strings.TrimPrefix(kind, "list["), "]")
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
