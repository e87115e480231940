"""Compiling and linking with GCC's own programs, without the time that its front end takes to start them."""

from collections.abc import Sequence
from pathlib import Path

from qualikit.languages.bench import Bench, tool_fault
from qualikit.languages.c.diagnostics import compiler_errors, linker_errors
from qualikit.languages.c.faults import read_fault
from qualikit.languages.c.insertions import node_headers
from qualikit.languages.c.system import TARGET, System
from qualikit.languages.driver import Build, Failure, Launch, Program
from qualikit.languages.entries import lacks_main, without_main
from qualikit.languages.messages import Message
from qualikit.languages.registry import get_language
from qualikit.model import TaskKind
from qualikit.sandbox import Outcome

PLAIN_TEXT = {"LC_ALL": "C"}
_FOLDER = Path(__file__).resolve().parent
# Collecting garbage would touch every page of a precompiled header.
_ALWAYS = (
    "-quiet",
    "-g1",
    "-fPIE",
    "-fdiagnostics-plain-output",
    "-fmax-errors=20",
    "--param=ggc-min-heapsize=786432",
)
_RUNTIME = {
    TaskKind.TESTS: ("faults", "proof"),
    TaskKind.FUNCTION: ("faults", "tokens", "values"),
    TaskKind.STDIO: ("faults",),
}


class Gcc:
    """A driver for the language that `program`, such as `cc1`, compiles. `libraries` are always linked."""

    def __init__(self, bench: Bench, language: str, program: str, libraries: Sequence[str] = ()) -> None:
        self._bench, self._language, self._libraries = bench, language, libraries
        self._system = System(bench)
        self._program = bench.prefix / "libexec/gcc" / TARGET / self._system.support.name / program
        self._includes = list(dict.fromkeys([get_language(language).folder / "include", _FOLDER / "include"]))
        self._file = f"solution{get_language(language).extensions[0]}"

    def compiler(self, flags: Sequence[str]) -> list[str | Path]:
        folders = [*self._includes, self._bench.prefix / "include", self._bench.prefix / "usr/include"]
        roots = ["-iprefix", f"{self._system.support}/", "-isysroot", str(self._system.root)]
        return [self._program, *_ALWAYS, *roots, *(f"-isystem{folder}" for folder in folders), *flags]

    def own_headers(self) -> list[Path]:
        return sorted(path for folder in self._includes for path in folder.rglob("*.h*"))

    def build(self, program: Program, flags: Sequence[str]) -> Build:
        if lacks_main(program):
            return without_main(program)
        text = program.source.text
        self._bench.write(self._file, text)
        if program.kind is TaskKind.UNTESTED:
            nodes = [f"-include{header}" for header in node_headers(self._language, text)]
            return Build(self._compile(text, [*flags, *nodes, "-fsyntax-only"]))
        if errors := self._compile(text, flags) or self._link(program):
            return Build(errors)
        stack_mib = 64 if program.kind is TaskKind.TESTS else 256
        return Build(launch=Launch([self._bench.folder / "solution"], stack_mib=stack_mib))

    def explain(self, program: Program, outcome: Outcome) -> Failure:
        return read_fault(self._system, self._language, self._file, program.source.text, outcome)

    def _compile(self, text: str, flags: Sequence[str]) -> tuple[Message, ...]:
        outcome = self._bench.compile([*self.compiler(flags), self._file, "-o", "solution.s"], PLAIN_TEXT)
        errors = () if outcome.ok else compiler_errors(self._language, self._file, text, outcome.stderr)
        if not outcome.ok and not errors:
            raise tool_fault(self._program.name, outcome)
        return errors

    def _link(self, program: Program) -> tuple[Message, ...]:
        outcome = self._bench.compile([self._system.tool("as"), "solution.s", "-o", "solution.o"], PLAIN_TEXT)
        if outcome.ok:
            outcome = self._bench.compile(self._linker(program), PLAIN_TEXT)
        errors = () if outcome.ok else linker_errors(self._language, program.source.text, outcome.stderr)
        if not outcome.ok and not errors:
            raise tool_fault("the assembler or linker", outcome)
        return errors

    def _linker(self, program: Program) -> list[str | Path]:
        libraries = self._bench.prefix / "lib"
        argv: list[str | Path] = [self._bench.prefix / "bin/mold", "--no-fork", "--threads=1"]
        argv += [f"-L{self._system.support}", f"-L{self._system.libraries}", f"-L{libraries}"]
        argv += ["--disable-new-dtags", f"--rpath={libraries}"]
        inputs = ["solution.o", *self._system.runtime(_RUNTIME[program.kind])]
        inputs += ["-lcrypto"] if "openssl/" in program.source.text else []
        inputs += ["--as-needed", *self._libraries, "-lm", "-lgcc_s", "-lgcc", "-lc"]
        return [*argv, *self._system.executable(inputs)]
