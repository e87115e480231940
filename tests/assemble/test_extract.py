import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qualikit.assemble import assemble, extract_solution, standalone
from qualikit.languages.registry import all_languages
from qualikit.model import Arm, Sample, Task, TextKind
from qualikit.source import Origin

PROMPT = 'import math\n\ndef add(a, b):\n    """The sum."""\n'
TASK = Task("t", "python", prompt=PROMPT, tests="assert add(1, 2) == 3\n")
GOOD = "def add(a, b):\n    return a + b\n"
DRAFT = "def add(a, b):\n    return 0\n"


def extract(text, kind=TextKind.RESPONSE, task=TASK, **fields):
    return extract_solution(Sample(Arm("m"), "t", task.language, kind, text, **fields), task)


def fenced(code, tag="python"):
    return f"```{tag}\n{code}```\n"


REPLIES = {
    "prose around": f"Here is the code:\n\n{fenced(GOOD)}\nIt adds them.",
    "no tag": fenced(GOOD, ""),
    "another tag": fenced(GOOD, "text"),
    "tildes": f"~~~py\n{GOOD}~~~",
    "usage last": fenced(GOOD) + "Use it so:\n" + fenced("print(add(1, 2))\n") + fenced("3\n", ""),
    "a correction": fenced(DRAFT) + "Wait, that is wrong.\n" + fenced(GOOD),
    "a stub last": fenced(GOOD) + fenced("def add(a, b):\n    # as above\n    ...\n\nprint(add(1, 2))\n"),
    "thinking": f"<think>\n{fenced(DRAFT)}</think>\n{fenced(GOOD)}",
    "thinking after": f"{fenced(GOOD)}<think>\n{fenced(DRAFT)}</think>",
    "thinking opened by the template": f"Let me try.\n{fenced(DRAFT)}</think>\n{GOOD}",
    "a lone closing fence": f"{GOOD}```",
    "a lone closing fence and prose": f"{GOOD}```\nThis adds the two numbers.",
    "never closed": f"```python\n{GOOD}",
    "unfenced": GOOD,
    "the tag of a fence that was removed": f"python\n{GOOD}",
    "unfenced in prose": f"Sure! Here is the function.\n\n{GOOD}\nThis should work for all numbers.",
    "glued fences": f"Here: ```python\n{GOOD.rstrip()}```",
    "inside a list": "1. Write it:\n\n     ```python\n     def add(a, b):\n         return a + b\n     ```\n",
    "code tags": f"[PYTHON]\n{GOOD}[/PYTHON]",
    "windows line ends": fenced(GOOD).replace("\n", "\r\n"),
    "an end token": fenced(GOOD) + "<|im_end|>",
    "a loop that was cut off": fenced(GOOD) + "```python\ndef add(a, b):\n    ret",
    "another language last": fenced(GOOD) + fenced("def add(a, b)\n  a - b\nend\n", "ruby"),
}


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_the_final_solution_is_found(reply):
    got = extract(reply)
    assert (got.source.text.strip(), got.truncated) == (GOOD.strip(), False)


@pytest.mark.parametrize("name", ["prose around", "thinking", "a lone closing fence", "unfenced", "unfenced in prose"])
def test_chat_in_a_completion_is_detected(name):
    got = extract(REPLIES[name], TextKind.COMPLETION)
    assert got.source.text.strip() == GOOD.strip()
    assert got.extraction.endswith("+chat")


@pytest.mark.parametrize(
    "text",
    [
        "    return a + b\n```\nDone.",
        "    return 0\n\n" + GOOD,
        "    def add(x):\n        return x\n    return add(a)\n",
    ],
)
def test_any_other_completion_runs_as_given(text):
    assert assemble(extract(text, TextKind.COMPLETION), TASK).text == f"{PROMPT}{text}\n{TASK.tests}"


def test_an_end_token_is_stripped_and_recorded():
    got = extract("    return a + b<|endoftext|>", TextKind.COMPLETION)
    assert (got.completion, got.extraction) == ("    return a + b", "completion+end_token")


def test_helpers_and_imports_come_from_other_blocks():
    blocks = ["import operator\n", "def unused(): pass\n\ndef plus(a, b):\n    return operator.add(a, b)\n"]
    got = extract("".join(map(fenced, [*blocks, "def add(a, b):\n    return plus(a, b)\n", "a = 1\nadd(a, 2)\n"])))
    assert got.extraction == "fenced+helpers"
    assert [line for line in got.source.text.split("\n") if line[:1].isalpha()] == [
        "import operator",
        "def plus(a, b):",
        "def add(a, b):",
    ]


@pytest.mark.parametrize("body", ["    return a + b\n", "return a + b\n"])
def test_a_body_continues_the_prompt(body):
    got = extract(fenced(body))
    assert (got.extraction, got.source.text.rstrip()) == ("body", PROMPT + "    return a + b")


@pytest.mark.parametrize("reply", ["", "I cannot help with that.", "Sorry.", fenced("pip install x\n", "bash")])
def test_no_code(reply):
    got = extract(reply)
    assert (got.has_code, got.truncated) == (False, False)


@pytest.mark.parametrize(
    ("reply", "finish_reason"),
    [
        ("```python\nimport math", None),
        ("```python\ndef add(a, b):\n    return (a", None),
        ("```python\ndef add(a, b):\n    c = a", "length"),
        (f"<think>\n{fenced(DRAFT)}but", None),
        ("", "length"),
    ],
)
def test_a_reply_that_was_cut_off(reply, finish_reason):
    assert extract(reply, finish_reason=finish_reason).truncated


def test_a_usage_example_supplies_no_helper():
    task = Task("t", "csharp", entry_point="F")
    code = "class P {\n  static List<long> F(int n) { return new List<long>(); }\n}\n"
    got = extract(fenced(code, "cs") + fenced("List<long> beats = F(n);\n", "cs"), task=task)
    assert (got.extraction, got.source.text) == ("fenced", code)


def test_a_body_that_starts_with_an_inner_function():
    task = Task("t", "javascript", prompt="function f(a) {\n")
    body = "  const g = () => a;\n  if (a) { throw g(); }\n}\n"
    assert extract(fenced(body, "js"), task=task).source.text.strip() == (task.prompt + body).strip()


def test_unfenced_code_that_does_not_parse_is_still_code():
    program = "n = gets.to_i\nm = n.abs'\nputs max(n, m)\n"
    assert extract(program, task=Task("t", "ruby")).source.text.strip() == program.strip()


def test_a_limit_reached_after_the_code_cuts_nothing():
    assert not extract(fenced(GOOD) + "It works becau", finish_reason="length").truncated


def test_lines_that_repeat_the_prompt_are_not_the_models():
    source = extract(fenced(PROMPT + "    return a + b\n")).source
    assert "".join(source.pieces(Origin.MODEL)).strip() == "return a + b"
    assert source.locate(5).line == 5


PIECES = ["```", "```python", "\n", "    ", "def add(a, b):", "int add(int a) {", "}", "end", "<think>", "</think>"]
PIECES += ["Here is the code:", "class A {", "import x", "return a", '"', "é😀", "<?php", "main(", "\r", "\0", "/*"]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=20),
    st.sampled_from(TextKind),
    st.sampled_from([*all_languages()]),
    st.data(),
)
def test_damaged_text_gives_programs_whose_spans_cover_them(pieces, kind, language, data):
    prompt, tests = data.draw(
        st.sampled_from([("", "add(1)"), ("class A {\nint add(int a) {\n", "}\n}"), (PROMPT, "")])
    )
    task = Task("t", language, prompt=prompt, tests=tests)
    solution = extract("".join(pieces), kind, task)
    programs = [assemble(solution, task), standalone(solution, task)] if solution.has_code else []
    for source in (solution.source, *programs):
        assert "".join(source.text[span.start : span.end] for span in source.spans) == source.text
