import gzip
import hashlib
import io
import json
import tarfile
import zipfile

import pytest

from qualikit.errors import InputError
from qualikit.ingest import limits
from qualikit.model import Arm, TextKind
from tests.ingest.reading import PROBLEM, SAMPLE, read, read_all, write, write_lines


def test_a_folder_is_searched_and_what_is_passed_over_is_named(tmp_path):
    samples = write_lines(tmp_path / "deep/er/run.jsonl", SAMPLE)
    write(tmp_path / "deep/er/run.jsonl.gz", gzip.compress(samples.read_bytes()))
    write(tmp_path / "tasks/any.csv", "task_id\ndouble\n")
    write_lines(tmp_path / ".backup.jsonl", SAMPLE)
    write_lines(tmp_path / "config.json", {"seed": 1})
    write(tmp_path / "samples.csv", "sample_id,model,task_id\nabc,terse,double\n")
    for name in ("README.md", "chart.png", "old/run.json", "old/results.db", "old/models.csv"):
        write(tmp_path / name, "x")
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    reading = read(tmp_path, samples)
    assert (len(reading.samples), len(reading.tasks)) == (1, 1)
    for name in ("run.jsonl.gz", ".backup", "config.json", "README.md", "chart.png", "old: an earlier", "samples.csv"):
        assert name in reading.notices
    assert {file.path: file.sha256 for file in reading.files}[samples] == hashlib.sha256(
        samples.read_bytes()
    ).hexdigest()


def test_tasks_can_be_read_alone(tmp_path):
    assert read(tasks=(write_lines(tmp_path / "mine.jsonl", {"task_id": 1}),)).tasks[0].task_id == "1"


def test_a_missing_path(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        read(tmp_path / "absent")


def test_plain_folders(tmp_path):
    write(tmp_path / "a/gpt-3.5/C++/two.sum.cpp", "int x;\r\n".encode("utf-16"))
    write(tmp_path / "a/gpt-3.5/golang/lru/2.md", "A reply")
    write(tmp_path / "a/stray.py", "x = 1")
    (tmp_path / "a/gpt-3.5/C++/linked.cpp").symlink_to(write(tmp_path / "private", "key"))
    reading = read(tmp_path / "a")
    assert [(s.arm.model, s.language, s.task_id, s.index, s.kind, s.text) for s in reading.samples] == [
        ("gpt-3.5", "cpp", "two.sum", None, TextKind.CODE, "int x;\n"),
        ("gpt-3.5", "go", "lru", 2, TextKind.RESPONSE, "A reply"),
    ]
    assert "stray.py: the path does not fit" in reading.notices
    assert "linked.cpp: a link that leaves" in reading.notices


def test_a_layout_pattern_and_ids_as_file_names_spell_them(tmp_path):
    write_lines(tmp_path / "tasks.jsonl", PROBLEM)
    write(tmp_path / "HumanEval_7/big-one_cot_3.py", "x = 1")
    sample = read(tmp_path, layout="{task}/{model}_{strategy}_{sample}.{ext}").samples[0]
    assert (sample.arm, sample.task_id, sample.language, sample.index) == (
        Arm("big-one", "cot"),
        "HumanEval/7",
        "python",
        3,
    )


def test_members_of_a_zip_never_land_by_their_names(tmp_path):
    (tmp_path / "in").mkdir()
    with zipfile.ZipFile(tmp_path / "in/a.zip", "w") as bundle:
        bundle.writestr(f"{tmp_path}/escaped.jsonl", json.dumps(SAMPLE))
        bundle.writestr("../terse\\ruby\\double.rb", "1")
        bundle.writestr("top/tasks.jsonl.gz", gzip.compress(b'{"task_id": "double"}'))
        bundle.writestr("__MACOSX/._tasks.jsonl", "\0")
    reading = read(tmp_path / "in")
    assert ([sample.language for sample in reading.samples], len(reading.tasks)) == (["python", "ruby"], 1)
    assert [path.name for path in tmp_path.rglob("*")] == ["in", "a.zip"]
    assert [file.path.name for file in reading.files] == ["a.zip"]


def test_links_in_a_tar_are_not_followed(tmp_path):
    with tarfile.open(tmp_path / "a.tar.gz", "w:gz") as bundle:
        link = tarfile.TarInfo("linked.jsonl")
        link.type, link.linkname = tarfile.SYMTYPE, str(write_lines(tmp_path / "private.jsonl", SAMPLE))
        bundle.addfile(link)
        member = tarfile.TarInfo("terse/c/double.c")
        member.size = 1
        bundle.addfile(member, io.BytesIO(b";"))
    reading = read(tmp_path / "a.tar.gz")
    assert [sample.language for sample in reading.samples] == ["c"]
    assert "linked.jsonl: a link" in reading.notices


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_zip_that_unpacks_too_far_is_refused(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 500_000)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as bundle:
        for number in range(10):
            bundle.writestr(f"{number}.jsonl", pack(b"\n" * 400_000))
    assert "unpacks to more" in read_all(tmp_path / "a.zip").problems[0].cause
