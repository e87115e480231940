"""The failures that reach a user, each with its exit status."""


class QualikitError(Exception):
    """A failure whose message names the place, the cause and what to do next."""

    exit_status = 4


class InputError(QualikitError):
    """Bad usage or bad input."""

    exit_status = 2


class Unavailable(QualikitError):
    """The environment keeps something from being measured. The message gives the cause and the cure."""

    exit_status = 1


class CheckFailed(QualikitError):
    """A check that the user asked for did not hold."""

    exit_status = 3
