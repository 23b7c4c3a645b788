"""What the gauntlet's screen asks its worker process to do."""

from typing import NamedTuple

from arena.gauntlet.course import Course
from arena.lab.question import Bench, Question
from arena.lab.statistics.gauntlet_results import GauntletResult
from arena.lab.studies.gauntlet import study_gauntlet
from arena.lab.studies.gauntlet_question import GauntletOptions
from arena.lab.workers import Progress
from arena.ui.lab.studies import Answer, answer_of, jobs_beside_screen

# The id under which the form defines its gauntlet.
PLAN_ID = "mine"


class Verdict(NamedTuple):
    answer: Answer
    # What is set out in full, and so can be watched.
    course: Course
    result: GauntletResult


def verdict_on(question: Question, options: GauntletOptions, progress: Progress) -> Verdict:
    study = study_gauntlet(Bench(question), PLAN_ID, options, jobs_beside_screen(), progress)
    featured = study.featured
    return Verdict(answer_of(study), study.settings[featured].entry.course, study.results[featured])
