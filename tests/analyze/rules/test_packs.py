import pickle
import shutil

import pytest

from qualikit.analyze.rules import Rules
from qualikit.errors import InputError
from qualikit.model import Category, Task
from qualikit.settings import RuleSettings, Settings
from tests.analyze.solutions import written

RULE = "id: no-sleep\nlanguage: Python\nseverity: error\nmessage: Sleeps for $TIME.\nrule:\n  pattern: sleep($TIME)\n"


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "house"
    folder.mkdir()
    (folder / "no-sleep.yml").write_text(RULE)
    return folder


def found(rules, text="sleep(3)\nx == True"):
    return rules.check("python", [(written("python", text), Task("t"))])[0].items


def configured(**values):
    return Settings(rules=RuleSettings(**values))


def test_a_stock_rule_needs_no_metadata_and_travels_without_its_file(pack):
    sent = pickle.dumps(Rules(Settings(), [pack]))
    shutil.rmtree(pack)
    first = found(pickle.loads(sent))[0]
    assert (first.tool, first.pack, first.rule) == ("ast-grep", "house", "no-sleep")
    assert (first.category, first.message) == (Category.ERROR, "Sleeps for 3.")


def test_a_stock_project_with_shared_utils_constraints_and_several_rules_in_a_file(tmp_path):
    files = {
        "sgconfig.yml": "ruleDirs: [checks]\nutilDirs: [shared]\n",
        "shared/call.yml": "id: nap\nlanguage: python\nrule: {pattern: sleep($T)}\n",
        "checks/all.yaml": "id: a\nlanguage: python\nrule: {matches: nap}\nconstraints: {T: {kind: integer}}\n---\n"
        "id: b\nlanguage: python\nseverity: off\nrule: {kind: call}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert [(f.rule, f.line) for f in found(Rules(Settings(), [tmp_path]), "sleep(t)\nsleep(1)")] == [("a", 2)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (RULE.replace("error", "error: x"), 3, "not valid YAML"),
        (RULE.replace("Python", "cobol"), 2, "unknown language"),
        (RULE.replace("error", "fatal"), 3, "severity"),
        (RULE + "metadata:\n  category: style\n", 8, "category"),
        (RULE + "  has:\n    kind: no_such_node\n", 8, "no_such_node"),
        (RULE + "  any:\n    - regex: a\n    - regex: '('\n", 9, "regex"),
        (RULE + "  matches: absent\n", 7, "absent"),
        (RULE + "  has:\n    knid: call\n", 8, "knid"),
        (RULE + "  has: {kind: call, field: nowhere}\n", 7, "nowhere"),
        (RULE.replace("rule:", "rules:"), 1, "rule"),
        (f"{RULE}---\n{RULE}", 8, "taken by"),
        ("- a list\n", 1, "key: value"),
        ("id: \udcff\n", 1, "UTF-8"),
    ],
)
def test_a_broken_rule_is_an_error_with_its_file_and_line(pack, text, line, cause):
    (pack / "no-sleep.yml").write_text(text, errors="surrogateescape")
    with pytest.raises(InputError, match=rf"no-sleep\.yml:{line}: .*{cause}"):
        Rules(Settings(), [pack])


def test_a_pack_must_exist_hold_rules_and_have_a_name_of_its_own(pack, tmp_path):
    (tmp_path / "empty").mkdir()
    twin = shutil.copytree(pack, tmp_path / "other" / "house")
    impostor = shutil.copytree(pack, tmp_path / "qualikit")
    causes = {tmp_path / "absent": "no such", tmp_path / "empty": "no rule", twin: "too", impostor: "built-in"}
    for path, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            Rules(Settings(), [pack, path])


def test_a_pack_that_is_named_twice_counts_once(pack):
    assert len(found(Rules(configured(packs=(str(pack),)), [pack]))) == 2


@pytest.mark.parametrize("name", ["python-boolean-comparison", "boolean-comparison"])
def test_settings_disable_and_recategorise_by_id_or_concept(name):
    assert found(Rules(configured(disable=(name,)))) == ()
    assert found(Rules(configured(categories={name: Category.ERROR})))[0].category is Category.ERROR


def test_a_misspelt_name_in_the_settings_is_an_error():
    with pytest.raises(InputError, match=r"qualikit\.toml: rules\.disable.*did you mean 'debug-print'"):
        Rules(configured(disable=("debug-prnt",)))
    with pytest.raises(InputError, match="scored_packs"):
        Rules(configured(scored_packs=("house",)))


def test_a_fingerprint_follows_what_a_languages_rules_do(pack, tmp_path):
    before = Rules(Settings(), [pack])
    moved = shutil.copytree(pack, tmp_path / "elsewhere" / "house")
    (moved / "no-sleep.yml").write_text(f"{RULE}note: It wastes time.\n")
    assert Rules(Settings(), [moved]).fingerprint("python") == before.fingerprint("python")
    (pack / "no-sleep.yml").write_text(RULE.replace("sleep(", "wait("))
    after = Rules(Settings(), [pack])
    assert after.fingerprint("python") != before.fingerprint("python")
    assert after.fingerprint("go") == before.fingerprint("go")
