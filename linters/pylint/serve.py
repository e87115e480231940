"""Answers each path on stdin with one line of pylint's messages.

pylint remembers what it has inferred, so that one file can change the next one's messages.
Each file is therefore checked in a fresh fork of a parent that has seen only the standard library.
"""

import gc
import json
import os
import sys
import tempfile

from pylint.lint import Run
from pylint.reporters import CollectingReporter

COMMON_CODE = """
import bisect, collections, functools, heapq, itertools, math, re, string, sys
from collections import Counter, defaultdict, deque
from typing import Any, Dict, List, Optional, Tuple

def common(items: List[int], text: str) -> Optional[Dict[str, Tuple[int, Any]]]:
    print(Counter(items).most_common(), defaultdict(list)[0], deque(items).popleft(), math.sqrt(2), sys.stdin.read())
    return re.compile(text).match(text), heapq.heappop(items), bisect.bisect(items, 1), functools.cache(common)
"""


def warm_linter(rcfile):
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(COMMON_CODE)
        file.flush()
        return Run([f"--rcfile={rcfile}", file.name], reporter=CollectingReporter(), exit=False).linter


def reports(linter, path):
    linter.reporter.reset()
    linter.check([path])
    return [
        {
            "line": message.line or 0,
            "column": (message.column or 0) + 1,
            "rule": message.symbol,
            "severity": message.category,
            "message": message.msg if message.category != "fatal" else message.symbol,
            "fatal": message.category == "fatal",
        }
        for message in linter.reporter.messages
    ]


def main():
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    linter = warm_linter(sys.argv[1])
    gc.freeze()
    for line in sys.stdin:
        if not os.fork():
            print(json.dumps(reports(linter, line.rstrip("\n"))), file=answers, flush=True)
            os._exit(0)
        if os.wait()[1]:
            sys.exit("pylint crashed")


main()
