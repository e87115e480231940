"""The parts of a solution that only try it out, and do not run where tests call a function."""

import re
from collections.abc import Sequence

from qualikit.assemble.choice import is_stub
from qualikit.assemble.edits import import_items, without
from qualikit.assemble.entries import needed_names
from qualikit.languages.outline import Item, Located, Role, names_in, outline, syntax
from qualikit.languages.trees import faults, parse
from qualikit.source import Source


def without_demos(language: str, source: Source, entry: Located | None, tested: set[str]) -> Source:
    """Remove `main`, its like, and the statements that call the entry point. `tested` holds the tests' names.

    Code that does not parse stays, so that its fault is reported.
    """
    rules = syntax(language)
    items = scope_of(language, source.text, entry)
    marked = [item for item in items if _is_main(language, source.text, item, entry)]
    if entry is not None:
        # A reply that repeats the prompt's empty function before its own.
        marked += [i for i in items if i.name == entry.function.name and i.end <= entry.function.start and is_stub(i)]
        rest = [item for item in items if item not in marked and not _encloses(item, entry)]
        callers = {entry.function.name, *(parent.name for parent in entry.parents)}
        roots = {entry.function.name} | {item.name for item in rest if item.role is Role.FUNCTION} & tested
        needed = needed_names(language, roots - {rules.main}, rest)
        marked += _examples(language, [i for i in rest if i.name not in needed], callers | {i.name for i in marked})
    marked = [item for item in marked if not faults(item.node)]
    if not marked:
        return source
    trimmed = without(source, [(item.start, item.end) for item in marked])
    if not rules.import_items:
        return trimmed
    # Imports that only the removed code used would now be refused.
    gone = set[str]().union(*(names_in(language, item.node) for item in marked))
    imports = import_items(language, trimmed.text)
    still_used = names_in(language, parse(language, without(trimmed, [place for _, place in imports]).text))
    return without(trimmed, [place for name, place in imports if name in gone - still_used])


def scope_of(language: str, text: str, entry: Located | None) -> list[Item]:
    """The top-level items, and the members of whatever is around the entry point."""
    return (
        [*outline(language, text), *(member for parent in entry.parents for member in parent.members)]
        if entry
        else [*outline(language, text)]
    )


def _encloses(item: Item, entry: Located) -> bool:
    return item.start <= entry.function.start and entry.function.end <= item.end and item.role is not Role.FUNCTION


def _is_main(language: str, text: str, item: Item, entry: Located | None) -> bool:
    rules = syntax(language)
    if entry is not None and item.start <= entry.function.start < item.end:
        return False
    if rules.main_block and re.compile(rules.main_block).match(text, item.start):
        return True
    if item.role is Role.CONTAINER and entry is not None:
        has_main = any(member.name == rules.main and member.role is Role.FUNCTION for member in item.members)
        return has_main and item.name not in names_in(language, (entry.owner or entry.function).node)
    return item.role is Role.FUNCTION and bool(rules.main) and item.name == rules.main


def _examples(language: str, unneeded: Sequence[Item], callers: set[str]) -> list[Item]:
    """What uses the entry point, or something that does. Functions stay, since defining one runs nothing."""
    uses = {item: names_in(language, item.node) for item in unneeded if item.role not in (Role.IMPORT, Role.HEADER)}
    tainted, found = callers - {""}, list[Item]()
    while reached := [item for item, names in uses.items() if item not in found and not tainted.isdisjoint(names)]:
        found += reached
        tainted |= {item.name for item in reached} - {""}
    found = [item for item in found if item.role in (Role.STATEMENT, Role.DECLARATION) and not _is_definition(item)]
    # The inputs of an example go with it, since reading them may block.
    kept = set[str]().union(
        *(names for item, names in uses.items() if item not in found and item.role is not Role.DECLARATION)
    )
    inputs = set[str]().union(*(uses[item] for item in found)) - kept
    return found + [i for i in uses if i.role is Role.DECLARATION and i.name in inputs and not _is_definition(i)]


def _is_definition(item: Item) -> bool:
    """A declaration of a type, a prototype or a constructor, as against one that computes a value."""
    return item.role is Role.DECLARATION and ("=" not in item.node.text() or item.node.field("body") is not None)
