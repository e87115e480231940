"""Reading why a Go program ended badly, from what the runtime and the testing package print."""

import re
from dataclasses import replace

from qualikit.languages.driver import Failure, Program
from qualikit.languages.messages import Message, classify
from qualikit.languages.reports import explain_by_note
from qualikit.sandbox import Outcome
from qualikit.source import Origin

_CRASH = re.compile(r"^(?:panic|fatal error): .*", re.MULTILINE)
# A frame is a function's name, and on the next line its place.
_FRAME = re.compile(r"^(\S+)\(.*\)\n\t([^:\n]+):(\d+)", re.MULTILINE)
_FAILED_TEST = re.compile(
    r"^ *--- FAIL: .*\n(?: *--- FAIL: .*\n)*(?: +main\.go:(\d+): (.*(?:\n {8,}\t.*)*))?", re.MULTILINE
)
_FATAL_LOG = re.compile(r"\blog\.Fatal")


def explain(program: Program, outcome: Outcome) -> Failure:
    if crashes := list(_CRASH.finditer(outcome.stderr)):
        return _crash(crashes[-1][0], outcome.stderr[crashes[-1].end() :])
    if failed := _FAILED_TEST.search(outcome.stdout):
        said = re.sub(r"Error Trace:.*?(?=Error:)|Test:\s.*", "", " ".join((failed[2] or "a test failed").split()))
        line = int(failed[1]) if failed[1] else None
        in_tests = line is not None and program.source.locate(line).origin is Origin.TESTS
        return Failure(Message(said.strip(), reason="assertion", line=line if in_tests else None), deliberate=True)
    failure = explain_by_note("go", outcome)
    # log.Fatal leaves no trace of its caller, so it is the tests' only if the solution has no way out of its own.
    tests, model = ("".join(program.source.pieces(origin)) for origin in (Origin.TESTS, Origin.MODEL))
    if outcome.status == 1 and _FATAL_LOG.search(tests) and not (_FATAL_LOG.search(model) or ".Exit(" in model):
        return replace(failure, deliberate=True)
    return failure


def _crash(headline: str, traceback: str) -> Failure:
    text = re.sub(r" \[recovered.*\]$", "", headline)
    frames = _FRAME.findall(traceback)
    lines = [int(line) for _, file, line in frames if file.endswith("/main.go")]
    message = classify("go", text, "", lines[0] if lines else None)
    if message.reason == "stack_overflow":
        # Where the stack ran out differs from run to run, so this is the first line of the cycle of calls.
        message = replace(message, line=min(lines[len(lines) // 4 : len(lines) // 2], default=None))
    callers = [file for name, file, _ in frames if name != "panic" and not name.startswith("testing.")]
    deliberate = message.reason == "exception" and text.startswith("panic") and "runtime error" not in text
    deliberate = deliberate and bool(callers) and callers[0].endswith(("/main.go", "/log/log.go"))
    return Failure(message, deliberate, out_of_memory=bool(re.match("fatal error: .*(out of|allocate) memory", text)))
