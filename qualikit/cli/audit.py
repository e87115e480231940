"""`qualikit audit`."""

from pathlib import Path

import click

from qualikit.errors import CheckFailed, InputError, Unavailable
from qualikit.printable import plain


@click.command("audit", short_help="Check a task set's tests.")
@click.argument("path", type=click.Path(exists=True, path_type=Path), metavar="TASKS")
@click.option("--language", "languages", multiple=True, metavar="L", help="Only the tasks that serve this language.")
@click.option("--mutants", type=click.IntRange(min=0), default=20, show_default=True, help="The most for each task.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Worker processes. Default: one a core.")
def command(path: Path, languages: tuple[str, ...], mutants: int, jobs: int | None) -> None:
    """List the TASKS whose tests are broken or weak, by running references, stubs and mutants against them."""
    from qualikit.api import load_tasks
    from qualikit.audit import Severity, audit_tasks
    from qualikit.cli.progress import terminal_observer
    from qualikit.languages import get_language
    from qualikit.settings import load_settings

    wanted = {None, *(get_language(name).id for name in languages)}
    tasks = [task for task in load_tasks(path) if not languages or task.language in wanted]
    if not tasks:
        raise InputError(f"{path} holds no task{' in that language' if languages else ''}")
    with terminal_observer() as observer:
        audits = audit_tasks(tasks, load_settings(), observer, jobs=jobs, mutants=mutants)
    for audit in audits:
        for fault in audit.faults:
            name = f"{audit.task_id} ({audit.language})" if audit.language else audit.task_id
            click.echo(plain(f"{fault.severity:10}{name}: {fault.check}: {fault.detail}"))
    counts = {kind: sum(any(f.severity is kind for f in audit.faults) for audit in audits) for kind in Severity}
    click.echo(f"{len(audits)} tasks: {', '.join(f'{count} {kind}' for kind, count in counts.items())}.")
    if tried := sum(audit.mutants for audit in audits):
        click.echo(f"The tests caught {sum(audit.caught for audit in audits)} of {tried} mutants.")
    if lacking := sum(not audit.has_reference for audit in audits):
        click.echo(f"{lacking} without a reference: nothing shows that they can be passed, and no mutant was tried.")
    if counts[Severity.BROKEN] or counts[Severity.WEAK]:
        raise CheckFailed("mend the listed tasks, or leave them out of the report")
    if counts[Severity.UNCHECKED]:
        raise Unavailable("some tasks could not be checked on this machine")
