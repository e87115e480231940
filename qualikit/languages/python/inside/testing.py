"""The tests' part of a program: seeing that they run, and that what they are given is honest."""

import functools
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

from .honesty import vet


class Session:
    def __init__(self, scope: dict[str, Any], code: types.CodeType) -> None:
        self.failure: BaseException | None = None
        self._scope, self._code = scope, code
        self._first_line = 0
        self._before: dict[str, Any] = {}
        self._guards: list[tuple[Callable[[Any], None], Any, Any]] = []
        self._inside = self._framework_ran = False
        scope["__tests_begin__"] = self._begin

    def ended_by_tests(self, stop: SystemExit) -> bool:
        """Whether the tests themselves asked to exit, as a test runner does when it is done."""
        trace = stop.__traceback__
        while trace is not None:
            if trace.tb_frame.f_code.co_filename == self._code.co_filename and trace.tb_lineno < self._first_line:
                return False
            trace = trace.tb_next
        return self._first_line > 0

    def finish(self) -> None:
        """Run the tests that were only defined, as a test framework would."""
        called = self._names_used()
        for name, value in list(self._scope.items()):
            if self._before.get(name) is value or name in called:
                continue
            if isinstance(value, types.FunctionType) and name.startswith("test") and not value.__code__.co_argcount:
                value()
            elif isinstance(value, type) and hasattr(value, "assertEqual") and not self._framework_ran:
                import unittest

                unittest.defaultTestLoader.loadTestsFromTestCase(value).debug()
        if self.failure:
            raise self.failure

    def _begin(self) -> None:
        self._first_line = sys._getframe(1).f_lineno
        self._scope["__name__"] = "__main__"
        used = {name for code in _all_code(self._code) for name in code.co_names}
        for name, value in list(self._scope.items()):
            if name.startswith("__") or name not in used:
                continue
            if isinstance(value, type) and value.__module__ in ("solution", "__main__"):
                for member, method in list(vars(value).items()):
                    if isinstance(method, types.FunctionType | staticmethod) and not member.startswith("_"):
                        self._guard(functools.partial(setattr, value, member), method)
            elif callable(value) and getattr(value, "__module__", "") in ("solution", "__main__"):
                self._guard(functools.partial(self._rebind, name), value)
        self._before = dict(self._scope)
        if "unittest" in used:
            self._watch_unittest()

    def _rebind(self, name: str, value: Any) -> None:
        """Swap a function and its guard, unless the name has since been given to something else."""
        current = self._scope.get(name)
        if getattr(current, "__wrapped__", None) is value or getattr(value, "__wrapped__", None) is current:
            self._scope[name] = value

    def _guard(self, bind: Callable[[Any], None], original: Any) -> None:
        """Vet what a function returns to the tests. The solution's own calls go straight to it."""
        guards = self._guards

        @functools.wraps(original)
        def guarded(*arguments: Any, **keywords: Any) -> Any:
            if self._inside:
                return original(*arguments, **keywords)
            self._inside = True
            for rebind, plain, _ in guards:
                rebind(plain)
            try:
                return vet(original(*arguments, **keywords))
            finally:
                self._inside = False
                for rebind, _, guard in guards:
                    rebind(guard)

        guards.append((bind, original, staticmethod(guarded) if isinstance(original, staticmethod) else guarded))
        bind(guards[-1][2])

    def _watch_unittest(self) -> None:
        import unittest

        def record(_result: object, _test: object, error: Any) -> None:
            self.failure = self.failure or error[1]

        def start(_result: object) -> None:
            self._framework_ran = True

        def record_part(result: object, test: object, _part: object, error: Any) -> None:
            if error:
                record(result, test, error)

        hooks = {"addFailure": record, "addError": record, "addSubTest": record_part, "startTestRun": start}
        for name, hook in hooks.items():
            setattr(unittest.TestResult, name, hook)

    def _names_used(self) -> set[str]:
        if not any(name.lower().startswith("test") for name in self._code.co_names):
            return set()
        import dis

        steps = (step for code in _all_code(self._code) for step in dis.get_instructions(code))
        return {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}


def _all_code(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _all_code(constant)
