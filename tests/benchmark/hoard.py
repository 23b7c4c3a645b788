"""The files of someone who has played a great deal."""

from contextlib import contextmanager
from pathlib import Path

from arena.career.steward import Steward
from arena.catalog.catalog import Catalog
from arena.lab.simulators.careers import plan_careers
from arena.paths import saves_folder
from arena.storage.careers import CareerSave
from tests.career.playing import after_bouts, career_of, changed


def save_careers(count):
    catalog = Catalog()
    plan = plan_careers(catalog, catalog.ruleset(), Steward("expert"), seed=1)
    played = [plan.career(number) for number in range(5)]
    for number in range(count):
        career = played[number % len(played)]
        CareerSave.create(changed(career, name=f"Hoarded {number}")).close()


@contextmanager
def career_in_progress():
    """A career three bouts old, which is saved only for as long as this lasts."""
    save = CareerSave.create(after_bouts(career_of(), 3))
    save.close()
    yield
    CareerSave.open(save.path).delete()


def pack_of(count) -> Path:
    folder = saves_folder() / "large-pack"
    (folder / "fighters").mkdir(parents=True, exist_ok=True)
    for number in range(count):
        text = (
            f'name = "Extra {number}"\nhp = {10 + number % 40}\nweapon = "mace"\narmor = "scale"\n'
        )
        (folder / "fighters" / f"extra-{number}.toml").write_text(text)
    return folder


def giant() -> Path:
    """A fighter at the limit of hp and attacks."""
    path = saves_folder() / "giant.toml"
    attacks = ", ".join(f'{{ attack = {n}, damage = "2d6+{n}" }}' for n in range(12))
    path.write_text(f'name = "Giant"\nhp = 2000\narmor = "chain"\nattacks = [{attacks}]\n')
    return path
