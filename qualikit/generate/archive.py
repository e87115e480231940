"""Writing the archive's files from the queue. Only completed items are in them."""

from collections.abc import Iterator

import msgspec

from qualikit.generate.queue import Queue
from qualikit.generate.selection import mark_picks
from qualikit.report.files import replace_files


def write_archive(queue: Queue) -> None:
    tasks = (f"{line.decode()}\n" for line in queue.task_lines())
    replace_files(queue.folder, [("tasks.jsonl", tasks), ("samples.jsonl", _sample_lines(queue))])


def _sample_lines(queue: Queue) -> Iterator[str]:
    for chains in queue.completed_jobs():
        mark_picks([chain[0] for chain in chains])
        yield from (f"{msgspec.json.encode(record).decode()}\n" for chain in chains for record in chain)
