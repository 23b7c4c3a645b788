"""The trainer: drills for gold, and the choice of a talent at each level."""

from functools import partial

from arena.career import trainer
from arena.career.smithy import on_games_day
from arena.career.trainer import Drill
from arena.rules.knacks import Trait
from arena.ui.career.art import signboard
from arena.ui.career.cards import cell, prose, section
from arena.ui.career.compare import comparison, odds_change
from arena.ui.career.listing import Entry
from arena.ui.career.room import Room
from arena.view.palette import KEY, QUIET, STRONG
from arena.view.picture import Picture, clip, line
from arena.view.wording import capital


class TrainerScreen(Room):
    NAME = "Trainer"
    columns = f"{'Drill':<24}{'':<10}{'Odds':>4}{'Gold':>8}"

    def heading(self, width: int) -> Picture:
        wanted = trainer.experience_wanted(self.career)
        level = f"{wanted} more experience to the next level." if wanted else "No level is higher."
        words = [
            line(('"Again," says the trainer. "And again."', STRONG)),
            line((f"One drill before each games, each dearer than the last. {level}", QUIET)),
        ]
        return signboard("trainer", words, width)

    def entries(self) -> list[Entry]:
        career = self.career
        fighter, price = on_games_day(career).fighter, trainer.drill_price(career)
        entries = []
        if trainer.talents_offered(career):
            choose = partial(self.app.push_screen, TalentScreen(self.save))
            entries.append(Entry(line(("Choose your new talent", KEY)), choose))
        for drill in trainer.DRILLS:
            after = trainer.drilled(fighter, drill)
            bar = (
                "not now"
                if trainer.drill_objection(career, drill)
                else "too dear" * (price > career.gold)
            )
            row = line(
                cell(capital(drill.name), 24) + cell(drill.about, 10),
                odds_change(career, fighter, after),
                f"{price:>8}",
                (f"  {bar}", QUIET),
            )
            detail = partial(comparison, career, f"With {drill.about}", fighter, after)
            entries.append(Entry(row, partial(self._drill, drill), detail))
        return entries

    def _drill(self, drill: Drill) -> None:
        self.ask(
            f"Pay {trainer.drill_price(self.career)} gold for {drill.about}?",
            "Yes, drill",
            lambda career: trainer.take_drill(career, drill),
        )


class TalentScreen(Room):
    NAME = "A new level"
    HINTS = (("↑↓", "choose"), ("Enter", "learn it, for good"), ("Esc", "decide later"))

    def on_mount(self) -> None:
        self.app.latch()

    def heading(self, width: int) -> Picture:
        fighter = self.career.fighter
        words = [
            line(
                (
                    f"Level {fighter.level}: {fighter.hp} hp, combat {fighter.combat_bonus:+}.",
                    STRONG,
                )
            ),
            line(
                (
                    '"You may yet live," says the trainer. "I have time to teach you one thing.',
                    QUIET,
                ),
                (' Which?"', QUIET),
            ),
        ]
        return signboard("trainer", words, width)

    def entries(self) -> list[Entry]:
        return [
            Entry(
                line((cell(capital(talent.name), 22), STRONG), (self._gist(talent), QUIET)),
                partial(self._learn, talent),
                partial(self._detail, talent),
            )
            for talent in trainer.talents_offered(self.career)
        ]

    def _gist(self, talent: Trait) -> str:
        return talent.about if self.wide else clip(talent.about, 53)

    def _detail(self, talent: Trait, width: int) -> Picture:
        career = self.career
        fighter = on_games_day(career).fighter
        if not trainer.always_felt(talent):
            words = line(("It works on the sand, so the toe-to-toe odds cannot show it.", QUIET))
            return [section(capital(talent.name), width), *prose(width, talent.about, words)]
        after = trainer.with_trait(fighter, talent)
        return comparison(career, talent.name, fighter, after, width, talent.about)

    def _learn(self, talent: Trait) -> None:
        if self.do(lambda career: trainer.learn(career, talent)):
            self.app.latch()
            if not self.listed:
                self.leave(None)
