"""Reading how a run ended."""

import signal

import msgspec

from qualikit.languages.messages import Message
from qualikit.sandbox import Outcome

_SIGNAL_REASONS = {"SIGSEGV": "segmentation_fault", "SIGBUS": "segmentation_fault", "SIGFPE": "arithmetic"}


class Note(msgspec.Struct):
    """What a harness can report about a failure: `!` and this record as JSON, on one line."""

    text: str
    code: str = ""
    line: int | None = None
    deliberate: bool = False


def last_note(outcome: Outcome) -> Note | None:
    for line in reversed(outcome.report.split("\n")):
        if line.startswith("!"):
            try:
                return msgspec.json.decode(line[1:], type=Note)
            except msgspec.DecodeError:
                continue
    return None


def ending(outcome: Outcome) -> Message:
    """The message for a run that says no more than its exit status."""
    if outcome.status >= 0:
        return Message(f"exit status {outcome.status}", reason="exit_status")
    name = next((known.name for known in signal.Signals if known == -outcome.status), f"signal {-outcome.status}")
    return Message(f"ended by {name}", reason=_SIGNAL_REASONS.get(name, "signal"), code=name)
