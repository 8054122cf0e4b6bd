"""How a learner likes their table. What they choose at one is remembered for the next."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace

from sphinx_lessons.course import progress
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.widgets.match.opponents import ROSTER

COACHING = ("off", "on request", "always")
PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.4}  # what each pause is multiplied by
_TOPIC, _KEY = "table", "settings"


def one_of(options: Collection[str], given: object, what: str) -> str:
    word = " ".join(str(given).lower().replace("_", " ").replace("-", " ").split())
    if word not in options:
        choices = listed((f'"{option}"' for option in options), "or")
        raise InputError(f"{what} is {choices}, not {given!r}.")
    return word


@dataclass(frozen=True)
class Settings:
    coaching: str = "on request"
    pace: str = "normal"
    opponents: tuple[str, ...] = ("Mouse", "Hare")

    @classmethod
    def remembered(cls) -> "Settings":
        return progress.saved(_TOPIC, lambda data: cls().changed(**data)).get(_KEY, cls())

    def remember(self) -> None:
        progress.save(_TOPIC, _KEY, asdict(self))

    def changed(
        self, coaching: str | None = None, pace: str | None = None, opponents: Sequence[str] = ()
    ) -> "Settings":
        """A learner's own bot is not remembered, as the next table will not have it."""
        settings = self
        if len(opponents) == 2 and all(name in ROSTER for name in opponents):
            settings = replace(settings, opponents=tuple(opponents))
        if coaching is not None:
            settings = replace(settings, coaching=one_of(COACHING, coaching, "Coaching"))
        if pace is not None:
            settings = replace(settings, pace=one_of(PACES, pace, "The pace"))
        return settings
