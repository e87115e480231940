"""Scala's harness lines. The work behind them is in `inside/`, here and in Java's folder."""

import re

from qualikit.languages.calls import find_call
from qualikit.languages.given_tests import start_of_tests
from qualikit.languages.node_types import missing_node_types, node_notes
from qualikit.languages.outline import Role, outline
from qualikit.languages.signatures import spell_type
from qualikit.model import Signature
from qualikit.source import Origin, Source

_TYPES = {
    "int": "Int",
    "long": "Long",
    "float": "Double",
    "bool": "Boolean",
    "char": "Char",
    "str": "String",
    "list": "Array[{}]",
    "tree": "TreeNode",
    "linked_list": "ListNode",
    "void": "Unit",
}
_MAIN = "def main(args: Array[String]): Unit ="


def for_tests(source: Source) -> Source:
    """Tests that are written as a script get a main method around them."""
    start = start_of_tests(source)
    if re.search(r"\bmain\b|\bextends\s+App\b", source.text):
        return source
    if not any(item.role is Role.STATEMENT and item.start >= start for item in outline("scala", source.text)):
        return source
    opening = Source.of(f"\nobject QualikitTests {{ {_MAIN} {{\n", Origin.HARNESS)
    return source.splice(start, start, opening) + Source.of("\n}}\n", Origin.HARNESS)


def for_function(source: Source, signature: Signature) -> Source:
    call = find_call("scala", source.text, signature, signature.name)
    members = f"  {_MAIN} new qualikit.Cases(new qualikit.ScalaContainers).run({call.arguments(signature)})\n"
    if not call.fits:
        members += "  import scala.language.noAutoTupling\n"
        members += f"  def call = {call.owner}.{call.name}({', '.join('???' for _ in signature.params)})\n"
    types = missing_node_types("scala", source.text, signature)
    return source + Source.of(f"\n{types}object QualikitCases {{\n{members}}}\n", Origin.HARNESS)


def for_stdio(source: Source) -> Source:
    return source


def starter(signature: Signature, body: str = "") -> str:
    parameters = ", ".join(f"{param.name}: {spell_type(param.type, _TYPES)}" for param in signature.params)
    method = f"def {signature.name}({parameters}): {spell_type(signature.returns, _TYPES)}"
    return f"{node_notes('scala', signature)}object Solution {{\n    {method} = {{\n        {body}\n    }}\n}}\n"
