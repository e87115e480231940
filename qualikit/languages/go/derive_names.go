// Prints names.json. Run it with the toolchain's go, which must be on the PATH.
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A name that two packages share goes to the first of these, and else to the first in the library.
var preferred = []string{"math/rand", "text/template", "github.com/stretchr/testify/assert"}

// Everyday words are more often a misspelt variable than a forgotten import.
var everyday = strings.Fields(`color comment constant doc format hash image parse path plugin scanner signal token
	trace types unique user version weak`)

func main() {
	listing, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		panic(err)
	}
	hidden := regexp.MustCompile(`\b(internal|vendor|v\d+)\b|^(debug|go)/`)
	taken, table := everyday, map[string]string{}
	for _, library := range slices.Concat(preferred, strings.Fields(string(listing))) {
		if name := path.Base(library); !hidden.MatchString(library) && !slices.Contains(taken, name) {
			taken = append(taken, name)
			table[fmt.Sprintf("import %q", library)] = name
		}
	}
	output := json.NewEncoder(os.Stdout)
	output.SetIndent("", " ")
	output.Encode(table)
}
