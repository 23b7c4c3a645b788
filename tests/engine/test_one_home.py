"""An action or a condition is named in few files. The rest ask it what it is like."""

import ast
from pathlib import Path

import pytest

import arena
from arena.engine import actions, conditions

MOST_FILES = 5
SOURCE = Path(arena.__file__).parent
# Where the same word is something else.
HOMONYMS = {
    "heavy": ("rules/", "lab/"),  # armor
    "net": ("catalog/", "engine/actions/manoeuvres.py"),  # the weapon
    "open": ("ui/",),  # what Enter does to a row
    "step": ("ui/",),  # what an arrow does
    "yielded": ("career/", "lab/", "cli/", "ui/career/"),  # how a bout ended
}


def _words(path):
    """Its strings, and every name that it could have from the engine."""
    strings, names = set(), set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Constant(value=str(text)):
                strings.add(text)
            case ast.ImportFrom(module=str(module)) if module.startswith("arena.engine"):
                names.update(each.name for each in node.names)
            case ast.Attribute(value=ast.Name(id=module)) if module != "tiles":
                names.add(node.attr)
    return strings, names


@pytest.fixture(scope="module")
def words():
    return {path.relative_to(SOURCE).as_posix(): _words(path) for path in SOURCE.rglob("*.py")}


@pytest.mark.parametrize("id_", [*actions.ACTIONS, *conditions.CONDITIONS])
def test_few_files_name_it(words, id_):
    thing = actions.ACTIONS.get(id_) or conditions.CONDITIONS[id_]
    its_names = {name for name, it in (vars(actions) | vars(conditions)).items() if it is thing}
    if id_ in actions.ACTIONS:
        its_names |= {id_.upper(), type(thing).__name__}
    files = [
        file
        for file, (strings, names) in words.items()
        if its_names & names or (id_ in strings and not file.startswith(HOMONYMS.get(id_, ())))
    ]
    assert 1 <= len(files) <= MOST_FILES, files
