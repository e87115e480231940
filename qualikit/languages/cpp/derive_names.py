"""Prints `names.json` from the source of the `std` module: `python -m qualikit.languages.cpp.derive_names`."""

import json
import re

from qualikit.languages.c.derive_names import names_by_header, prefix

# A name that two headers share goes to the first.
_HEADERS = "string vector utility algorithm numeric iostream sstream iomanip map set unordered_map unordered_set queue"
_HEADERS += " stack deque list array bitset tuple optional variant any functional limits memory iterator stdexcept"
_HEADERS += " string_view span bit regex random complex fstream ios ostream istream typeinfo type_traits format"
# These count only after `std::`.
_EVERYDAY = "any arg array begin copy count data dec distance empty end equal erase exp fill find fixed format get hash"
_EVERYDAY += " hex ignore internal left list merge next norm partition prev rank real ref remove right sample search"
_EVERYDAY += " size span unique ws"


def main() -> None:
    everyday = set(_EVERYDAY.split())
    source = next(prefix().glob("lib/gcc/*/*/include/c++/bits/std.cc")).read_text()
    _, *sections = re.split(r"^// [\d. ]*<(\w+)>.*$", source, flags=re.MULTILINE)
    exported = dict(zip(sections[::2], sections[1::2], strict=True))
    table = {f"#include <c{header}>": " ".join(names) for header, names in names_by_header().items()}
    del table["#include <cstdbool>"]
    for header in _HEADERS.split():
        names = sorted(set(re.findall(r"using std::(\w+);", exported[header])))
        table[f"#include <{header}>\nusing std::{{name}};"] = " ".join(name for name in names if name not in everyday)
        table[f"#include <{header}>"] = " ".join(f"std::{name}" for name in names if name in everyday)
    table["#include <{name}>"] = "chrono ranges"
    print(json.dumps({cure: names for cure, names in table.items() if names}, indent=1))


if __name__ == "__main__":
    main()
