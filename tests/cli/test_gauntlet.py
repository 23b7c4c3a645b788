import csv
import json
import re
import shlex
from pathlib import Path

import pytest

from arena.storage.replays import read_replay
from arena.visitors import VISITOR_FLAG

CRYPT = """\
name = "The crypt"
edition = "bx"
party = [
  "brannoc.toml",
  { name = "Zed", class = "mage", hp = 3, weapon = "dagger", rank = "back" },
]

[[fights]]
foes = ["Goblins (3): AC 6 [13], HD 1-1, Att 1 x spear (1d6), ML 7"]

[[fights]]
rest = "night"
foes = [{ fighter = "rat.txt", rank = "back" }, "2 x rat.txt"]
"""
FIGURES = {"cleared", "wiped", "any_death", "deaths", "falls", "saves", "rounds", "dice", "repair"}
QUICK = ("-n", 60, "--seed", 1, "--jobs", 1)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("table").mkdir()
    Path("table/crypt.toml").write_text(CRYPT)
    Path("table/brannoc.toml").write_text('hp = 9\nweapon = "sword"\narmor = "plate"')
    Path("table/rat.txt").write_text("Rat: AC 7 [12], HD 1/2, Att bite (1d3), SA disease")


def results(arena, *more, file="table/crypt.toml"):
    status, out, err = arena("gauntlet", file, *QUICK, "--json", *more)
    assert status == 0, err
    return json.loads(out)


def test_the_json_has_an_entry_for_each_ruleset(arena):
    classic, drzhp = results(arena)
    assert [
        (each["rules"], each["edition"], each["n"], each["seed"]) for each in (classic, drzhp)
    ] == [
        ("classic", "bx", 60, 1),
        ("drzhp", "bx", 60, 1),
    ]
    assert classic["saves"] == classic["repair"] == 0 < drzhp["saves"]
    assert [each["name"] for each in drzhp["members"]] == ["brannoc", "Zed"]
    assert drzhp["deaths"] == pytest.approx(sum(each["dead"] for each in drzhp["members"]))
    assert drzhp["fights"][1]["reached"] == drzhp["fights"][0]["cleared"]
    assert drzhp["left_out"] == ["spells", "disease"]
    for figures, intervals in (
        (drzhp, drzhp["intervals"]),
        (drzhp["fights"][1], drzhp["intervals"]["fights"][1]),
    ):
        assert all(intervals[key][0] <= figures[key] <= intervals[key][1] for key in FIGURES)


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        (["contested"], ["contested"]),
        (["hybrid,classic", "drzhp"], ["hybrid", "classic", "drzhp"]),
        (["--rules", "contested"], ["classic", "contested"]),
        (["--rules", "classic"], ["classic"]),
        (["--vary", "drzhp_bonus=0,5"], ["classic", "drzhp", "drzhp"]),
        (["--vary", "zed.hp=3,9"], ["classic", "drzhp", "classic", "drzhp"]),
        (["--vary", "rules=classic,hybrid"], ["classic", "hybrid"]),
    ],
)
def test_which_rulesets_are_run(arena, words, rules):
    assert [each["rules"] for each in results(arena, *words)] == rules


def test_a_switch_leaves_the_control_alone_and_a_change_reaches_whom_it_names(arena):
    plain, flipped = results(arena), results(arena, "--set", "attack=always")
    assert plain[0] == flipped[0] and plain[1]["rounds"] > flipped[1]["rounds"]
    assert results(arena, "--with", "party.hp=200")[0]["deaths"] == 0
    assert results(arena, "--with", "goblins.count=30")[0]["wiped"] > plain[0]["wiped"]
    assert {each["edition"] for each in results(arena, "--edition", "5e")} == {"5e"}


def test_an_aim_is_one_sentence(arena):
    words = ("--vary", "party.hp=1,200", "--aim", "deaths=0")
    out = " ".join(arena("gauntlet", "table/crypt.toml", *QUICK, *words)[1].split())
    assert "For 0 deaths a run, use party.hp=200: it comes nearest, with 0." in out
    assert [each["aim"]["nearest"] for each in results(arena, *words)] == [False] * 3 + [True]


@pytest.mark.parametrize("name", ["verdict.md", "verdict.html"])
def test_a_report_states_the_rulings_and_what_was_left_out(arena, name):
    assert arena("gauntlet", "table/crypt.toml", *QUICK, "--report", name)[0] == 0
    text = Path(name).read_text()
    for words in ("gold of repairs", "front ranks start in reach", "morale", "Rat: disease"):
        assert words in text
    assert "table/" not in text.replace("</table", "")


def test_a_reports_command_needs_none_of_the_files(arena, tmp_path, monkeypatch):
    before = results(arena, "--report", "verdict.md")
    command = re.search(r"arena gauntlet .*", Path("verdict.md").read_text())[0]
    monkeypatch.chdir(tmp_path / "table")
    for file in Path().iterdir():
        file.unlink()
    status, out, err = arena(*shlex.split(command)[1:], "--json")
    assert (status, json.loads(out or "null")) == (0, before), err


def test_csv_has_a_row_for_each_ruleset(arena):
    rows = list(
        csv.DictReader(arena("gauntlet", "table/crypt.toml", *QUICK, "--csv")[1].splitlines())
    )
    assert [row["rules"] for row in rows] == ["classic", "drzhp"]
    assert {"members.Zed.dead", "fights.2.wiped", "intervals.deaths.low"} <= rows[1].keys()


def test_the_wipe_and_the_save_open_as_replays(arena):
    results(arena, "--record", "wipe.arena", "--bout", "wipe")
    assert read_replay(Path("wipe.arena")).turns[-1][-1].winner == "b"
    results(arena, "--record", "save.arena", "--bout", "save")
    turns = read_replay(Path("save.arena")).turns
    assert any(each.outcome.caught for turn in turns for each in turn if hasattr(each, "outcome"))
    assert arena("replay", "save.arena", "--export", "save.html")[0] == 0


@pytest.mark.parametrize("example", ["crypt", "toll-road"])
def test_an_example_can_be_written_out_checked_and_run(arena, example):
    arena("gauntlet", example, "--out", "mine.toml")
    assert arena("check", "mine.toml")[1] == "mine.toml: OK (1 gauntlet)\n"
    assert results(arena, file="mine.toml") == results(arena, file=example)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hp = 3,", "hp = 0,", "party #2 (Zed): hp must be a whole number"),
        ('"back" },\n]', '"rear" },\n]', "party #2 (Zed): rank must be"),
        ("brannoc.toml", "bran.toml", "party #1: table/bran.toml: No such file"),
        (
            '"2 x rat.txt"',
            '"2 x wolff"',
            "fight 2: foes #2: unknown fighter 'wolff'. Did you mean wolf?",
        ),
        ('"2 x rat.txt"', "7", "fight 2: foes #2 must be an id, a file, a stat block or a table"),
        ('"2 x rat.txt"', '"0 x wolf"', "fight 2: foes #2"),
        ("(3)", "(39)", "fight 1 has 41 fighters with the party, over the limit of 40"),
        ("Att 1 x spear (1d6), ", "", "fight 1: foes #1: the stat block"),
        ('"night"', '"nap"', "fight 2: rest must be"),
        ("rest =", "rests =", "fight 2: unknown key 'rests'. Did you mean rest?"),
        ('"bx"', '"bxx"', "edition: unknown edition 'bxx'"),
        ("party =", "heroes =", "unknown key 'heroes'"),
        ("[[fights]]\nrest", "[[fights]]\n[[fights]]\nrest", "fight 2: foes is missing"),
    ],
)
@pytest.mark.parametrize("command", ["gauntlet", "check"])
def test_a_bad_file_is_refused_with_the_entry_named(arena, command, old, new, message):
    Path("table/crypt.toml").write_text(CRYPT.replace(old, new))
    status, out, err = arena(command, "table/crypt.toml")
    assert (status, out) == (2, "")
    assert f"table/crypt.toml: {message}" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--vary", "nobody.hp=1,2"], "cannot change 'nobody.hp'"),
        (["--vary", "party.hp=1..500"], "500 settings to run, and the limit is 200"),
        (["--aim", "glory=1"], "there is no figure 'glory'"),
        (["--bout", "wipe"], "add --record FILE"),
        (["--record", "x.arena", "--bout", "best"], "there is no run 'best'"),
        (["--play"], "leave out -n"),
    ],
)
def test_a_bad_option_is_refused(arena, words, message):
    status, _, err = arena("gauntlet", "table/crypt.toml", *QUICK, *words)
    assert (status, message in err) == (2, True), err


def test_a_visitors_gauntlet_reads_no_file(arena, saves, monkeypatch):
    (saves / "content" / "gauntlets").mkdir(parents=True)
    outside = Path("table/brannoc.toml").resolve().as_posix()
    text = f'edition = "bx"\nparty = ["{outside}"]\n[[fights]]\nfoes = ["wolf"]'
    (saves / "content" / "gauntlets" / "mine.toml").write_text(text)
    assert arena("gauntlet", "mine", *QUICK)[0] == 0
    monkeypatch.setenv(VISITOR_FLAG, "1")
    assert "unknown fighter" in arena("gauntlet", "mine", *QUICK)[2]


def test_a_head_count_is_that_many_in_sim(arena):
    bouts = json.loads(arena("sim", "rodrick", "3 x wolf", *QUICK, "--json")[1])
    assert bouts["sides"]["b"]["size"] == 3


def test_the_partys_handout_is_about_that_table_alone(arena):
    out = arena("rules", "--party", "table/crypt.toml")[1]
    for words in ("on B/X", "DRZhp 6 (plate 6)", "Plate absorbs 3.", "3 or 20 in 4 days"):
        assert words in out
    assert not re.search(r"(?i)arena|gladiator|hazard|crowd|\bbout", out)
    assert "soak 1d8" in arena("rules", "contested", "--party", "table/crypt.toml")[1]


def test_each_of_three_rulesets_is_set_out_by_member_and_by_fight(arena):
    out = arena("gauntlet", "table/crypt.toml", "classic", "contested", "hybrid", *QUICK)[1]
    members, fights = out.split("Each member")[1].split("Each fight's")[0].split("Fight by fight")
    for name in ("Classic", "Contested", "Hybrid"):
        assert (members.count(name), fights.count(name)) == (1, 2)


@pytest.mark.parametrize(("immune", "asked"), [("", True), (', immune = ["paralysis"]', False)])
def test_an_elf_among_ghouls_is_asked_about(arena, immune, asked):
    elf = CRYPT.replace('class = "mage"', f'class = "elf"{immune}')
    Path("table/crypt.toml").write_text(elf.replace("spear (1d6)", "claw (1d3 + paralysis)"))
    notes = arena("gauntlet", "table/crypt.toml", *QUICK)[2]
    assert ("Zed: if this elf is proof" in notes) == asked


DOOR = 'name = "Door"\n[edition]\nextends = "B/X"\nat_zero = "dying"\ndead_at = -10'


@pytest.mark.parametrize("edition_line", ['edition = "bx"\n', ""])
def test_a_house_rules_changes_to_the_edition_are_not_given_to_its_control(arena, edition_line):
    Path("door.toml").write_text(DOOR)
    (plain,) = results(arena, "classic")
    Path("table/crypt.toml").write_text(CRYPT.replace('edition = "bx"\n', edition_line))
    classic, door = results(arena, "classic", "door.toml")
    assert (classic["edition"], classic["deaths"]) == ("bx", plain["deaths"])
    Path("gentle.toml").write_text(DOOR.replace("[edition]", ""))
    (gentle,) = results(arena, "classic", "--edition", "gentle.toml")
    assert door["members"] == gentle["members"] != classic["members"]
    door_first, classic_last = results(arena, "door.toml", "classic")
    assert (door_first["deaths"], classic_last["deaths"]) == (door["deaths"], classic["deaths"])


def test_changes_to_another_edition_are_left_out_and_a_note_says_so(arena):
    Path("door.toml").write_text(DOOR.replace("B/X", "1e"))
    *_, err = arena("gauntlet", "table/crypt.toml", "classic", "door.toml", *QUICK)
    assert "Door changes 1e, so in bx that part is left out" in err


def test_compare_sets_such_a_rule_beside_the_edition_that_it_extends(arena):
    Path("door.toml").write_text(DOOR + "\n[edition.armor]\nchain = 1")
    classic, door = json.loads(arena("compare", "rodrick", "brixa", "door.toml", "--json")[1])
    asked = "odds", "rodrick", "brixa", "--rules", "classic", "--edition", "bx", "--json"
    assert classic["a"] == json.loads(arena(*asked)[1])["a"]
    assert classic["a"]["dead"] > door["a"]["dead"]


def test_a_stalemate_is_not_told_as_lives_saved(arena):
    ghost = "Ghost: AC 5, HD 2, #AT 1, D 1-4, only hit by magic weapons"
    fight = f'party = ["{ghost}"]\n[[fights]]\nfoes = ["{ghost.replace("Ghost", "Shade")}"]'
    Path("table/crypt.toml").write_text('edition = "1e"\n' + fight)
    for entry in results(arena, "-n", 3):
        assert entry["finding"].endswith("end in a stalemate.")
