"""`arena odds`: the exact odds of a stand-up duel."""

import argparse

from arena.cli.lab_output import add_output_options, add_question_options, bench_of, give
from arena.cli.options import add_seed_option

EXAMPLES = """\
  arena odds rodrick brixa
  arena odds rodrick mine.toml --rules contested --first a --json
  arena odds rodrick "Ogre: AC 5 [14], HD 4+1, Att club (1d10)" --edition bx
  arena odds rodrick rodrick --with b.armor=leather --report duel.html"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_question_options(parser)
    add_output_options(parser)
    add_seed_option(parser)


def run(arguments: argparse.Namespace) -> int:
    bench = bench_of(arguments)
    matchup = bench.matchup()

    from arena.lab.duel_study import DuelStudy
    from arena.odds.duel import solve

    study = DuelStudy(bench.question, matchup, solve(matchup.duel()))
    return give(study, bench.question.command("odds"), arguments)
