"""A run's tables, page and summaries, made from its store alone."""

from qualikit.report.options import ReportOptions
from qualikit.report.summary import Summary
from qualikit.report.tables import compute_tables, csv_files
from qualikit.report.terminal import print_summary
from qualikit.report.writer import write_report

__all__ = ["ReportOptions", "Summary", "compute_tables", "csv_files", "print_summary", "write_report"]
