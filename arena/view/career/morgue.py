"""The morgue file: a whole career as plain text."""

from textwrap import fill

from arena.career.member import Member
from arena.career.record import Career
from arena.rules.ruleset import setting
from arena.view.career.closing import closing_words
from arena.view.career.lives import fate_words, record_words
from arena.view.career.playtest import (
    epitaph,
    outcome_words,
    playtest_rows,
    rules_words,
    score_words,
    takings,
)
from arena.view.handout.switches import SWITCH_WORDS
from arena.view.sheets.fighter import sheet_rows
from arena.view.wording import count

_LABEL, _WIDTH = 16, 76


def morgue_text(career: Career) -> str:
    fighter, rules = career.lead.fighter, career.rules
    switches = ", ".join(
        f"{switch}={str(setting(getattr(rules, switch))).lower()}"
        for switch, words in SWITCH_WORDS.items()
        if words.matters(rules)
    )
    fought = zip(career.calendar, career.results, strict=False)
    bouts = [
        (
            f"{number:>2}. day {games.day}",
            f"{career.programme.venues[games.venue].name}, {result.title} "
            f"({', '.join(each.fate.name for each in result.showings)} against "
            f"{', '.join(result.foes)}): {outcome_words(result)}, "
            f"in {count(result.rounds, 'round')}; {takings(result)}",
        )
        for number, (games, result) in enumerate(fought, 1)
    ]
    sections = {
        "The rules": [
            ("Ruleset", rules_words(career)),
            ("Switches", switches),
            ("Seed", str(career.seed)),
        ],
        "The bouts": bouts,
        "Playtest report": playtest_rows(career),
    }
    lines = [
        f"{fighter.name}, {career.lead.school} of level {fighter.level}, {epitaph(career)}.",
        f"{score_words(career)}, {career.gold} gold.",
    ]
    lines += [row for words in closing_words(career) for row in ("", fill(words, _WIDTH))]
    members = [_member_section(career, member) for member in career.everyone]
    for heading, rows in (*members, *sections.items()):
        lines += ["", heading, "-" * len(heading)]
        lines += [
            fill(words, _WIDTH, initial_indent=label.ljust(_LABEL), subsequent_indent=" " * _LABEL)
            for label, words in rows
        ]
    return "\n".join(lines) + "\n"


def _member_section(career: Career, member: Member) -> tuple[str, list[tuple[str, str]]]:
    rows = [
        ("Fate", f"{member.name} {fate_words(career, member)}."),
        ("Record", record_words(career, member)),
    ]
    if member.joined:
        rows.append(("Joined", f"after bout {member.joined}"))
    if member not in career.troupe:
        rows.append(("Traits", ", ".join(each.name for each in member.fighter.traits) or "none"))
    else:
        rows += sheet_rows(member.fighter, career.rules)
    return f"{member.name}, {member.school} of level {member.fighter.level}", rows
