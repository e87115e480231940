import pytest

from qualikit.report import write_report
from tests.report.stores import divergent, write_store


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    """A reported run with a real reversal. Tests that change a folder write their own."""
    folder = write_store(tmp_path_factory.mktemp("run"), divergent())
    write_report(folder, paper=folder / "paper", sarif=folder / "findings.sarif")
    return folder
