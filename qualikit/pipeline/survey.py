"""What `score --dry-run` finds out. It installs nothing, runs nothing and writes nothing."""

from dataclasses import dataclass
from pathlib import Path

from qualikit.errors import InputError
from qualikit.model import Arm, TaskKind
from qualikit.pipeline.folder import choose_folder
from qualikit.pipeline.intake import intake_warnings, refuse_invalid, take_in
from qualikit.pipeline.options import Observer, ScoreOptions
from qualikit.pipeline.plan import Plan
from qualikit.pipeline.recipes import Analysers
from qualikit.toolchains import Toolchain


@dataclass(frozen=True, slots=True)
class Survey:
    """`samples` counts by arm and language. `refusal` is what the real run would stop at."""

    folder: Path | None
    samples: dict[tuple[Arm, str], int]
    problems: int
    untested: int
    unmatched: list[tuple[str, str]]
    unattempted: list[str]
    to_install: list[Toolchain]
    refusal: InputError | None


def survey(options: ScoreOptions, observer: Observer) -> Survey:
    folder = choose_folder(options) if options.out or len(options.archives) == 1 else None
    analysers = Analysers(options)
    with Plan.open() as plan:
        intake = take_in(plan, options, observer)
        refusal = None
        try:
            refuse_invalid(plan, intake, options)
        except InputError as error:
            refusal = error
        else:
            for warning in intake_warnings(intake, options):
                observer.warning(warning)
        recipes = analysers.recipes(plan.languages()).values()
        needed = {toolchain.name: toolchain for recipe in recipes for toolchain in recipe.toolchains}
        by_arm = plan.db.execute(
            "SELECT model, strategy, gate, variant, language, count(*) FROM stated GROUP BY 1, 2, 3, 4, 5"
        )
        joined = "FROM selected JOIN tasks USING (task_key)"
        unattempted = "SELECT task_id FROM stated_tasks EXCEPT SELECT task_id FROM stated ORDER BY 1"
        return Survey(
            folder,
            {(Arm(*labels), language): count for *labels, language, count in by_arm},
            plan.value(f"SELECT count(DISTINCT problem) {joined}"),
            plan.value(f"SELECT count(*) {joined} WHERE kind = ?", TaskKind.UNTESTED.value),
            intake.unmatched,
            [task_id for (task_id,) in plan.db.execute(unattempted)],
            [toolchain for _, toolchain in sorted(needed.items()) if not toolchain.installed],
            refusal,
        )
