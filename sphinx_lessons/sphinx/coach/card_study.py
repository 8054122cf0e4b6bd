"""The study of a card to play. Every card has been played out already, to find its worth."""

from collections.abc import Sequence
from dataclasses import replace

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach.card_faults import diagnose_card, suspects_in
from sphinx_lessons.sphinx.coach.card_values import CardTrials, CardWorth
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.lie_finding import decisive
from sphinx_lessons.sphinx.coach.option import MISTAKES, Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.real_choices import natural_cards
from sphinx_lessons.sphinx.coach.study import Diagnosis, Study
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.networks.stakes import on_layouts
from sphinx_lessons.sphinx.rules.deal import Move

_WORTH_A_WORD = 1.0  # points
# The narrower the gap between two chances, the more layouts it takes to see its cause.
_LAYOUTS_BY_GAP = ((0.8, 50), (0.35, 180), (0.2, 300), (-1, 440))
_MOST_TRIED = 3
_ABOUT_THE_RIVAL = (
    Technique.KEEP_EXIT,
    Technique.KEEP_GUARD,
    Technique.KEEP_WINNER,
    Technique.SAVE_TRUMPS,
    Technique.WIN_CHEAPLY,
)


class CardStudy(Study):
    def __init__(self, trials: CardTrials, worth: CardWorth) -> None:
        super().__init__(trials.view)
        self._trials, self._worth = trials, worth
        self._points: dict[Move, Diagnosis | None] = {}

    def played(self, moves: Sequence[Move]) -> list[Outcomes]:
        rows = self._rows(moves)
        return _named([self._worth.outcomes[row] for row in rows], moves)

    def _rows(self, moves: Sequence[Move]) -> list[int]:
        return [self._worth.row_of(card) for card in moves if isinstance(card, Card)]

    def _comparing(self, better: Option, worse: Option) -> Slices[Diagnosis]:
        moves = better.move, worse.move
        wanted = next(n for gap, n in _LAYOUTS_BY_GAP if better.chance - worse.chance >= gap)
        wanted *= worse.cost > better.cost and not worse.as_good  # Equals have no gap to explain.
        lines = yield from self._trials.closer(self._worth, self._rows(moves), wanted)
        return _diagnosis(better, worse, _named(lines, moves))

    def _finding_lie(self, diagnosis: Diagnosis) -> Slices[Lie | None]:
        contrast, ranks = diagnosis.contrast, suspects_in(diagnosis)
        for look in self._trials.afresh(self._rows([contrast.good.move, contrast.bad.move])):
            if (lie := decisive(contrast, ranks, is_last_look=False)) or not ranks:
                return lie
            good, bad = yield from look
            contrast = replace(
                contrast, good=contrast.good.joined(good), bad=contrast.bad.joined(bad)
            )
        return decisive(contrast, ranks, is_last_look=True)

    def match_chance_of(self, seat: int, option: Option) -> float:
        trial, (row,) = self._worth.trial, self._rows([option.move])
        chances = on_layouts(self.view, trial, seat)[row]
        return float(chances @ trial.weights / trial.weights.sum())

    def temptation(self, option: Option) -> Option | None:
        thoughts = natural_cards(self.view)
        natural = (
            each for card in thoughts for each in self._clearly_worse(option) if each.move == card
        )
        return next(natural, None)

    def point_of(self, option: Option) -> Diagnosis | None:
        if option.move not in self._points:
            self._points[option.move] = self._point_of(option)
        return self._points[option.move]

    def _point_of(self, option: Option) -> Diagnosis | None:
        rivals = {
            self._rows([each.move])[0]: each
            for each in self._clearly_worse(option)
            if not option.wins_on_score(each)
        }
        mistakes_first = sorted(rivals.values(), key=lambda each: each.grade not in MISTAKES)
        found = (
            _diagnosis(option, rival, self.played([option.move, rival.move]))
            for rival in mistakes_first[:_MOST_TRIED]
        )
        return next((each for each in found if each.merit and self._is_the_point(each.merit)), None)

    def _is_the_point(self, merit: Reason) -> bool:
        """To keep a card back is no reason for one lead among many, nor is fear of a low one."""
        if merit.kind is ReasonKind.SHUNS_LOW_LEAD:
            return False
        view, rival = self.view, merit.scene and merit.scene.rival
        is_top_thrown = (
            rival and view.trick.led not in (None, rival.suit) and not above(view, rival)
        )
        if merit.kind is ReasonKind.KEEPS_TOP_CARD and is_top_thrown and view.hand[2:]:
            return False  # Nobody who wants tricks needs telling not to throw an ace away.
        is_narrow = self.view.trick.cards or len(self._worth.outcomes) <= 2
        return bool(is_narrow) or merit.technique not in _ABOUT_THE_RIVAL

    def _clearly_worse(self, option: Option) -> list[Option]:
        return [
            each
            for each in self.options
            if each.is_worse and each.cost >= option.cost + _WORTH_A_WORD
        ]


def _named(lines: Sequence[Outcomes], moves: Sequence[Move]) -> list[Outcomes]:
    pairs = zip(lines, moves, strict=True)
    return [line.with_equal(card) for line, card in pairs if isinstance(card, Card)]


def _diagnosis(better: Option, worse: Option, lines: Sequence[Outcomes]) -> Diagnosis:
    contrast = Contrast(better, worse, *(line.as_told() for line in lines))
    return diagnose_card(contrast)
