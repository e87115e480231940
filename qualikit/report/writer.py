"""Writing a run's folder from its store."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qualikit.errors import InputError
from qualikit.report import catalogue
from qualikit.report.files import File, json_text, replace_files
from qualikit.report.options import ReportOptions
from qualikit.report.page import page_text
from qualikit.report.paper import write_paper
from qualikit.report.sarif import sarif_text
from qualikit.report.summary import Summary, summarise
from qualikit.report.tables import Results
from qualikit.report.templates import render
from qualikit.stats.resampling import PERMUTATIONS, RESAMPLES, SEED
from qualikit.store import FILE_NAME, StoredRun

PAGE = "report.html"


def write_report(
    folder: Path,
    options: ReportOptions | None = None,
    *,
    out: Path | None = None,
    paper: Path | None = None,
    sarif: Path | None = None,
) -> Summary:
    """Write the report of the run in `folder`, there or into `out`. `paper` is a folder and `sarif` a file."""
    out = out or folder
    with StoredRun.open(folder) as run:
        _check_targets(folder, out, sarif)
        results = Results(run, options or ReportOptions())
        summary = summarise(results, out / PAGE)
        replace_files(out, _files(results, summary), (table.file for table in catalogue.tables()))
        if paper:
            write_paper(paper, results, summary)
        if sarif:
            replace_files(sarif.resolve().parent, [(sarif.resolve().name, sarif_text(results))])
    return summary


def _check_targets(folder: Path, out: Path, sarif: Path | None) -> None:
    """Only a report's own files may be replaced."""
    if out.exists() and not out.samefile(folder):
        if (out / FILE_NAME).exists():
            raise InputError(f"{out} holds another run, whose report would be replaced; choose another folder")
        if not (out / PAGE).exists() and (tables := sorted(out.glob("*.csv"))):
            raise InputError(f"{out} holds {tables[0].name} and is no report's folder; choose an empty or a new one")
    if sarif and (sarif.suffix not in (".sarif", ".json") or sarif.name in ("run.json", "summary.json")):
        raise InputError(f"cannot write SARIF to {sarif}; give a file name that ends in .sarif")


def _files(results: Results, summary: Summary) -> Iterator[File]:
    yield from results.csv_files()
    method = {"options": results.options, "seed": SEED, "resamples": RESAMPLES, "permutations": PERMUTATIONS}
    yield "run.json", [json_text(results.provenance | {"report": method})]
    yield "summary.json", [json_text(summary.as_json())]
    yield "summary.md", [render("summary.md", summary=summary)]
    yield PAGE, [page_text(results, summary)]
