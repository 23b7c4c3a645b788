import errno
import json
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import replace

from arena.career import aftermath
from arena.career.offers import squads
from arena.career.programme import gather
from arena.career.settlement import settle
from arena.career.start import new_career
from arena.career.steward import Steward
from arena.catalog.catalog import Catalog
from arena.errors import Refusal
from arena.storage.career_file import hall_of_fame, list_careers, read_career
from arena.storage.career_folder import latest_in_progress, morgue_path
from arena.storage.careers import CareerSave
from arena.storage.replays import kept_replays
from arena.tactics.plain import plain
from arena.view.career.morgue import morgue_text
from tests.career.playing import career_of, felled_by, foe, offering, troupe_of

FROZEN = Path(__file__).with_name("version_1")


def play_on(bout, most=1000):
    """Up to so many of the player's turns, each saved as the bout screen saves it."""
    match, turns = bout.match, list(bout.turns)
    for _ in range(most):
        played = [match.play(plain(match.world, match.world.actor))] if match.awaits_person else []
        played += match.run()
        bout.journal.add(played)
        turns += played
    return turns


def sign_for(save, place=0):
    offer = save.career.offers[place]
    save.sign(offer, squads(save.career, offer)[0])


def signed(career=None):
    save = CareerSave.create(career or troupe_of())
    sign_for(save)
    return save


def reopened(save):
    save.close()
    return CareerSave.open(save.path)


def test_a_bout_resumes_at_its_last_whole_turn_with_the_same_dice_to_come():
    unbroken = play_on(signed().resume_bout(), 60)
    save = signed()
    bout = save.resume_bout()
    so_far = play_on(bout, 6)
    with bout.journal.path.open("ab") as file:
        file.write(b'[{"is":"acted","wh')
    resumed = reopened(save).resume_bout()
    assert list(resumed.turns) == so_far
    assert play_on(resumed, 60) == unbroken
    assert bout.journal.path in [kept.path for kept in kept_replays()]


@pytest.mark.parametrize("damage", [None, b"", b"\xff\xfe rubbish\n"])
def test_a_lost_or_damaged_replay_restarts_the_bout_and_is_left_alone(damage):
    save = signed()
    bout = save.resume_bout()
    first = play_on(bout, 60)
    path = bout.journal.path
    path.unlink() if damage is None else path.write_bytes(damage)
    again = reopened(save).resume_bout()
    assert play_on(again, 60) == first
    assert again.restarted == (damage is not None)
    assert damage is None or path.read_bytes() == damage


class Killed(BaseException):
    pass


def to_the_end(save):
    steward = Steward("plain")
    while not (career := save.career).ending:
        if career.aftermath:
            save.commit(steward.leave_the_sand(career))
        elif career.engagement:
            save.commit(settle(career, play_on(save.resume_bout(), 200)))
        else:
            sign_for(save, -1)
    return career


def test_a_purse_and_a_death_count_once_whichever_write_is_cut_off(monkeypatch):
    def outcome(career):
        return career.gold, career.laurels, career.ending, [each.gold for each in career.results]

    # An easy bout, and after it only killers.
    start = offering(troupe_of(edition="bx"), foe(attack=-50, hp=1))
    killers = tuple([(id_, foe(200)) for id_, _ in start.programme.cast])
    start = replace(start, programme=replace(start.programme, cast=killers))
    expected = outcome(to_the_end(CareerSave.create(start)))
    assert expected[2] == "died" and any(expected[3])
    real = Path.replace
    for fatal in count():
        save, writes = CareerSave.create(start), count()

        def dying(draft, path, writes=writes, fatal=fatal):
            if next(writes) == fatal:
                raise Killed
            return real(draft, path)

        monkeypatch.setattr(Path, "replace", dying)
        try:
            to_the_end(save)
            break
        except Killed:
            assert outcome(to_the_end(reopened(save))) == expected
            assert "was killed" in morgue_path(save.path).read_text()
        finally:
            monkeypatch.setattr(Path, "replace", real)
    assert fatal > 10
    assert len(hall_of_fame()) == fatal + 2


def test_a_full_disk_is_named_and_loses_nothing(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    save = CareerSave.create(career_of())
    before = save.career
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space left"):
        sign_for(save)
    assert save.career == before == read_career(save.path)


def test_a_saves_folder_that_cannot_be_made_is_a_plain_refusal(saves):
    saves.write_text("a file")
    with pytest.raises(Refusal, match="cannot write"):
        CareerSave.create(career_of())
    assert (list_careers(), latest_in_progress()) == ([], None)


def test_two_careers_may_share_a_name_and_it_is_never_a_path(saves):
    for _ in range(2):
        CareerSave.create(career_of(name="../../A/B"))
    assert [each.career.lead.name for each in list_careers()] == ["../../A/B"] * 2
    assert {path.parent for path in saves.parent.rglob("*.*")} == {saves / "careers"}


def test_one_process_holds_a_career_and_a_killed_one_leaves_no_lock():
    save = CareerSave.create(career_of())
    save.close()
    holder = (
        "import sys, pathlib; from arena.storage.careers import CareerSave; "
        "save = CareerSave.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, save.path], **pipes) as other:
        other.stdout.readline()
        with pytest.raises(Refusal, match="another window"):
            CareerSave.open(save.path)
        other.kill()
    assert CareerSave.open(save.path).career == save.career


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data.replace(b"Capua", b"Cap\xff"), "is damaged"),
        (lambda data: data.replace(b'["flamma",{', b'["gone",{'), "is damaged"),
        (lambda data: data.replace(b'"replay":"', b'"replay":"../'), "is damaged"),
        (lambda data: data.replace(b'"version":2', b'"version":3'), "newer version"),
    ],
)
def test_an_unreadable_save_is_marked_and_kept_and_the_one_before_is_offered(spoil, fault):
    save = signed()
    save.close()
    spoilt = spoil(save.path.read_bytes())
    save.path.write_bytes(spoilt)
    (listed,) = list_careers()
    assert (listed.career, listed.previous) == (None, troupe_of())
    assert fault in listed.fault
    with pytest.raises(Refusal, match=fault):
        CareerSave.open(save.path)
    recovered = CareerSave.recover(save.path)
    sign_for(recovered, 1)
    assert save.path.read_bytes() == spoilt
    assert [each.previous for each in list_careers()] == [None, None]


def test_a_career_needs_neither_its_pack_nor_its_rules_file(tmp_path):
    pack = tmp_path / "pack"
    (pack / "fighters").mkdir(parents=True)
    (pack / "fighters" / "flamma.toml").write_text('name = "Grendel"\nhp = 9\nweapon = "club"')
    (pack / "mine.toml").write_text('extends = "contested"\nties = "attacker"')
    catalog = Catalog([pack])
    rules = catalog.ruleset(str(pack / "mine.toml"))
    rodrick = replace(catalog.fighter("rodrick", rules), hp=2000, combat_bonus=30)
    save = CareerSave.create(new_career("Rex", rodrick, gather(catalog, rules), rules, 1))
    shutil.rmtree(pack)
    career = Steward("plain").play(reopened(save).career)
    assert (career.rules.ties, career.results[-1].foes[0]) == ("attacker", "Grendel")


def test_only_a_career_in_progress_can_be_continued():
    save = CareerSave.create(career_of())
    assert latest_in_progress()
    save.commit(aftermath.move_on(felled_by(save.career, 20)))
    assert not latest_in_progress()


def test_a_career_saved_by_version_1_opens_and_plays_to_its_end(saves):
    shutil.copytree(FROZEN, saves)
    (listed,) = list_careers()
    save = CareerSave.open(listed.path)
    assert (save.career.lead.name, save.career.fought) == ("Rex [the Bold]", 6)
    assert len(save.resume_bout().turns) > 4
    ended = to_the_end(save)
    assert (ended.fought > 6, len(ended.everyone)) == (True, 1)


@pytest.mark.parametrize("moment", ["smithy", "verdict", "ended"])
def test_a_version_1_career_opens_whole_at_any_moment(moment):
    path = FROZEN.with_name("version_1_moments") / f"{moment}.career"
    old, career = json.loads(path.read_bytes().splitlines()[1]), read_career(path)
    lead = career.lead
    assert (career.troupe, lead.school, career.gold) == ((lead,), old["school"], old["gold"])
    assert (lead.experience, lead.fighter.hp) == (old["experience"], old["fighter"]["hp"])
    assert (career.laurels, career.fought) == (old["laurels"], len(old["results"]))
    assert (len(career.offers), len(career.jobs)) == (
        len(old.get("offers", ())),
        len(old.get("jobs", ())),
    )
    if moment == "smithy":
        assert "armor" not in old["fighter"] and lead.fighter.armor == career.jobs[0].piece
    ended = to_the_end(CareerSave.create(career))
    assert len(ended.everyone) == 1 and lead.name in morgue_text(ended)


def test_a_version_1_career_with_a_part_missing_is_damaged(tmp_path):
    whole = (FROZEN.with_name("version_1_moments") / "smithy.career").read_bytes()
    (tmp_path / "x.career").write_bytes(whole.replace(b'"fate"', b'"fete"'))
    with pytest.raises(Refusal, match="is damaged"):
        read_career(tmp_path / "x.career")


def test_a_career_saved_by_version_2_opens_and_plays_to_its_end(saves):
    shutil.copytree(FROZEN.with_name("version_2"), saves)
    (listed,) = list_careers()
    save = CareerSave.open(listed.path)
    career = save.career
    assert (career.lead.name, career.fought, len(career.troupe)) == ("Rex [the Bold]", 4, 3)
    assert career.buried and career.rivals and len(save.resume_bout().turns) > 4
    assert to_the_end(save).fought > 4
