"""Whole solutions between prompts and tests that expect a continuation. Compared without spacing."""

import pytest

from qualikit.assemble import assemble, standalone
from qualikit.model import Task, TextKind
from qualikit.source import Origin
from tests.languages.tables import solve

JAVA = Task(
    "t",
    "java",
    prompt="import java.util.*;\nclass Problem {\n    static int f(int a) {\n",
    tests="    }\n    public static void main(String[] args) { assert f(1) == 1; }\n}\n",
)
JAVA_TAIL = "public static void main(String[] args) { assert f(1) == 1; } }"
METHOD = 'static int f(int a) { String s = "}"; return a; }'
MAIN = "public static void main(String[] x) { f(2); }"
CPP = Task("t", "cpp", prompt="#include <cassert>\nint f(int a) {\n", tests="}\nint main() { assert(f(1)); }\n")
GO = Task(
    "t",
    "go",
    prompt='package main\n\nimport (\n\t"math"\n\t"testing"\n)\n\nfunc f(a float64) float64 {\n',
    tests="func TestF(t *testing.T) { f(1) }\n",
)


def fitted(task, code):
    return assemble(solve(task, task.language, f"```\n{code}\n```", TextKind.RESPONSE), task)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    "code",
    [
        METHOD,
        f"{METHOD}\n}}",
        f"import java.util.*;\nclass Problem {{\n{METHOD}\n}}",
        f"import java.util.*;\nclass Problem {{\n{METHOD}",
        f"package a.b;\npublic class Other {{\n{METHOD}\n{MAIN}\n}}",
        f"class Problem {{\n{METHOD}\n}}\npublic class Main {{ {MAIN} }}",
        '    String s = "}"; return a;',
        f'    String s = "}}"; return a;\n}}\n{MAIN}\n}}',
    ],
)
def test_every_shape_of_a_java_reply_gives_one_program(code):
    assert squeezed(fitted(JAVA, code).text) == squeezed(f"import java.util.*; class Problem {{ {METHOD} {JAVA_TAIL}")


@pytest.mark.parametrize(
    ("task", "code", "program"),
    [
        (
            JAVA,
            "import a.B;\nclass Pair {}\nclass Mine {\nstatic int f(int a) { return Mine.g(); }\nstatic int g() {}\n}",
            "import java.util.*; import a.B; class Pair {} class Problem { "
            f"static int f(int a) {{ return Problem.g(); }} static int g() {{}} {JAVA_TAIL}",
        ),
        (
            CPP,
            "#include <map>\nint g() { return 1; }\nint f(int a) { return g(); }\nint main() { f(2); }",
            "#include <cassert> #include <map> int g() { return 1; } int f(int a) { return g(); } "
            "int main() { assert(f(1)); }",
        ),
        (
            Task("t", "cpp", tests=CPP.tests),
            "int f(int a) { return a; }",
            "int f(int a) { return a; } int main() { assert(f(1)); }",
        ),
        (
            Task("t", "c", prompt="int f(int a)\n", tests="int main() { f(1); }"),
            "{\n    return a;\n}",
            "int f(int a) { return a; } int main() { f(1); }",
        ),
        (
            GO,
            'package main\nimport (\n"fmt"\n"math"\n)\nfunc f(a float64) float64 { return math.Abs(a) }\n'
            "func main() { fmt.Println(f(2)) }",
            'package main import ("testing") import ("math") func f(a float64) float64 { return math.Abs(a) } '
            + GO.tests,
        ),
        (
            Task("t", "rust", prompt="use std::{cmp, fmt};\nfn f() -> i32 {\n", tests="}\nfn main() {}"),
            "use std::cmp;\nfn f() -> i32 { 1 }\n#[cfg(test)]\nmod tests {}",
            "use std::{fmt}; use std::cmp; fn f() -> i32 { 1 } fn main() {}",
        ),
        (
            Task("t", "php", prompt="<?php\nfunction f($a) {\n", tests="f(1);"),
            "<?php\ndeclare(strict_types=1);\nfunction f($a) { return $a; }\necho f(2);\n?>",
            "<?php declare(strict_types=1); function f($a) { return $a; } f(1);",
        ),
        (
            Task("t", "javascript", prompt="function f(a){\n", tests="const assert = require('assert');\nf(1);"),
            "const assert = require('a');\nconst N = 2;\nconst f = (a) => a * N;\nconst x = f(3);\nassert(x);",
            "const N = 2; const f = (a) => a * N; const assert = require('assert'); f(1);",
        ),
        (
            Task("t", "python", prompt="def g():\n    return 1\n\ndef f():\n", tests="f()"),
            "def g():\n    return 2\ndef f():\n    return g()\nn = input()\nprint(f(), n)",
            "def g(): return 2 def f(): return g() f()",
        ),
        (
            Task("t", "scala", prompt="object Main extends App {\n  def f(): Int =\n", tests="  assert(f() == 1)\n}"),
            "object Mine extends App {\n  def f(): Int = 1\n  println(f())\n}",
            "object Main extends App { def f(): Int = 1 assert(f() == 1) }",
        ),
        (
            Task("t", "csharp", prompt="class P {\n static int F()\n", tests="static void Main() {}\n}"),
            "using System;\nnamespace N {\nclass Q {\nstatic int F() => 1;\nstatic void Main() { F(); }\n}\n}",
            "using System; class P { static int F() => 1; static void Main() {} }",
        ),
    ],
    ids=lambda value: value.language if isinstance(value, Task) else "",
)
def test_fitting(task, code, program):
    assert squeezed(fitted(task, code).text) == squeezed(program)


def test_a_line_of_the_program_leads_back_to_the_solution():
    program = fitted(JAVA, "import a.B;\n\nclass Mine {\n  static int f(int a) {\n    return oops;\n  }\n}")
    line = next(number for number, text in enumerate(program.text.split("\n"), 1) if "oops" in text)
    place = program.locate(line)
    assert (place.origin, place.line) == (Origin.MODEL, 5)
    assert program.locate(program.text.count("\n") - 1).origin is Origin.TESTS


def test_standalone_code_has_the_prompts_imports_and_class():
    solution = solve(JAVA, "java", METHOD)
    assert squeezed(standalone(solution, JAVA).text) == squeezed(f"import java.util.*; class Problem {{ {METHOD} }}")
