"""Run untrusted programs under limits, cut off from the host. Nothing here knows of samples."""

from qualikit.sandbox.cell import Cell, Service
from qualikit.sandbox.isolation import host_ceilings, isolation_in_force, runtime
from qualikit.sandbox.records import Budget, Command, Limit, Outcome
from qualikit.sandbox.workspace import Workspace

__all__ = [
    "Budget",
    "Cell",
    "Command",
    "Limit",
    "Outcome",
    "Service",
    "Workspace",
    "host_ceilings",
    "isolation_in_force",
    "runtime",
]
