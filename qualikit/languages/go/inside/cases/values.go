package cases

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

var textType = reflect.TypeFor[string]()

// A converter turns one case's JSON values into the types that the solution declares.
type converter struct {
	treeNodes []reflect.Value
}

func (c *converter) convert(value any, declared reflect.Type, kind string) reflect.Value {
	result := reflect.New(declared).Elem()
	items, isList := value.([]any)
	switch {
	case value == nil:
	case kind == "tree" && isNode(declared) && isList:
		return c.tree(items, declared)
	case kind == "tree" && isNode(declared):
		return c.nodeWithValue(value, declared)
	case kind == "linked_list" && isNode(declared):
		return linkedList(items, declared)
	case declared.Kind() == reflect.Pointer:
		result.Set(c.convert(value, declared.Elem(), kind).Addr())
	case isList && declared.Kind() == reflect.Slice:
		result.Set(reflect.MakeSlice(declared, len(items), len(items)))
		for i, item := range items {
			result.Index(i).Set(c.convert(item, declared.Elem(), itemKind(kind)))
		}
	case !setScalar(result, value, kind):
		panic(fmt.Sprintf("the task's %s cannot be passed as %s", kind, declared))
	}
	return result
}

func setScalar(target reflect.Value, value any, kind string) bool {
	switch typed := value.(type) {
	case json.Number:
		if whole, err := typed.Int64(); err == nil && kind != "float" {
			value = int(whole)
		} else {
			value, _ = typed.Float64()
		}
		if target.Kind() == reflect.String {
			return false
		}
	case string:
		if kind == "char" && isInteger(target) {
			value = []rune(typed)[0]
		}
	}
	source := reflect.ValueOf(value)
	if !source.CanConvert(target.Type()) {
		return false
	}
	target.Set(source.Convert(target.Type()))
	return true
}

// plain gives a result as the values that encoding/json writes in the task's form.
func plain(value reflect.Value, kind string) any {
	switch {
	case !value.IsValid():
		return nil
	case kind == "tree" && isNode(value.Type()):
		return flatten(value, "left", "right")
	case kind == "linked_list" && isNode(value.Type()):
		return flatten(value, "next")
	case value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface:
		return plain(value.Elem(), kind)
	case kind == "char" && isInteger(value), kind == "str" && value.CanConvert(textType) && !isInteger(value):
		return value.Convert(textType).String()
	case value.Kind() == reflect.Slice || value.Kind() == reflect.Array:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = plain(value.Index(i), itemKind(kind))
		}
		return items
	case value.CanFloat() && !math.IsNaN(value.Float()) && !math.IsInf(value.Float(), 0):
		return fraction(value.Float())
	case isInteger(value) || value.Kind() == reflect.Bool:
		return value.Interface()
	}
	return fmt.Sprint(value)
}

// fraction keeps a whole float from being read back as an integer, which would lose its size or its tolerance.
func fraction(number float64) json.Number {
	text := strconv.FormatFloat(number, 'g', -1, 64)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return json.Number(text)
}

func isInteger(value reflect.Value) bool {
	return value.CanInt() || value.CanUint()
}
