"""Prints `names.json`. Run it with the toolchain's Python."""

import builtins
import importlib
import json
import sys

# Modules whose members are commonly used bare. A name that two of them share goes to the first.
_MODULES = "collections typing math itertools functools heapq bisect fractions decimal copy datetime dataclasses"
_MODULES += " statistics string operator random hashlib queue enum abc io"
# Short or everyday words are more often a misspelt variable than a forgotten import.
_EVERYDAY = "add call code contains count digits dist error field final index mode mul new numbers remainder"
_EVERYDAY += " replace sample seed sub this token"


def main() -> None:
    everyday = set(_EVERYDAY.split())
    modules = sorted(name for name in sys.stdlib_module_names if not name.startswith("_") and name not in everyday)
    table = {"import {name}": " ".join(modules), "import numpy": "numpy", "import numpy as np": "np"}
    for name in _MODULES.split():
        module = importlib.import_module(name)
        public = getattr(module, "__all__", None) or [member for member in dir(module) if not member.startswith("_")]
        kept = [m for m in public if len(m) > 1 and m not in everyday and not hasattr(builtins, m)]
        table[f"from {name} import {{name}}"] = " ".join(sorted(kept))
    table["from sortedcontainers import {name}"] = "SortedDict SortedList SortedSet"
    print(json.dumps(table, indent=1))


if __name__ == "__main__":
    main()
