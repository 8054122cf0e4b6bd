"""The learner's cards played again by Expert, so that luck and skill part."""

from collections.abc import Sequence

from sphinx_lessons.course.progress.played_deals import DealLog
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.tournaments.umpire import BotError
from sphinx_lessons.widgets.match.opponents import Opponent


class ExpertReplay:
    """Expert sees only South's view, and all have the seeds and the score that they had."""

    def __init__(
        self, deal: Deal, opponents: Sequence[Opponent], seed: int, score: Scoreboard | None
    ) -> None:
        self._score = score
        self.result: Result | None = None
        self.is_finished = False
        self._deal = Deal.from_hands(deal.dealt, trump=deal.trump, leader=deal.leader)
        self._players, self._seed, self._log = (Opponent("Expert"), *opponents), seed, DealLog(deal)

    def playing(self) -> Slices[None]:
        """It may be stopped and begun again."""
        try:
            while not self._deal.is_over:
                seat = self._deal.to_move
                move = yield from self._players[seat].moving(
                    self._deal, self._seed + seat, self._score
                )
                self._deal = self._deal.move(move)
                yield None
        except BotError:
            pass  # a learner's own bot has failed in a deal that they never saw
        else:
            self.result = self._deal.result
            self._log.note_expert(self.result, [each.name for each in self._players[1:]])
        self.is_finished = True


def expert_words(result: Result) -> str:
    bid, won = result.bids[0], result.tricks[0]
    fate = "made it" if result.made[0] else f"won {won}"
    return f"With your cards, Expert bid {bid}, {fate}, and scored **{result.scores[0]}**."
