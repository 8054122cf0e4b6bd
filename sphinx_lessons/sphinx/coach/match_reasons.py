"""Why the score changes the advice, in sums that a player can check."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed, percent
from sphinx_lessons.sphinx.coach.card_choice import scene_of
from sphinx_lessons.sphinx.coach.card_reasons import card_merit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.sabotage import sabotage_in
from sphinx_lessons.sphinx.explain.bid_plan_words import plain_plan
from sphinx_lessons.sphinx.explain.bid_words import bid_words
from sphinx_lessons.sphinx.explain.cause_words import Said, move_words, within_limit
from sphinx_lessons.sphinx.explain.match_words import standing_words
from sphinx_lessons.sphinx.explain.merit_words import merit_sentences
from sphinx_lessons.sphinx.explain.sabotage_words import wreck_words
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import Player, about_points
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from
from sphinx_lessons.sphinx.rules.view import View

_PROBABLY, _PERHAPS = 0.6, 0.15
_SAFER = 0.05  # between two chances of making the bid


def match_idea(contrast: Contrast) -> str:
    """The better move, the score, what is at stake, and how the move sees to it."""
    view, move = contrast.good.view, contrast.better.move
    if isinstance(move, Cards):
        said = [bid_words(move), _standing(view), _bid_cause(view, contrast.better, contrast.worse)]
        return within_limit([*map(Said, said), plain_plan(contrast.better.plan, 7)])
    parting = _Parting.of(contrast)
    return within_limit([Said(move_words(view, move)), *parting.explained()])


def match_fault(contrast: Contrast) -> str:
    """What is wrong with the worse move, in words that do not give the better one away."""
    if isinstance(contrast.worse.move, Card):
        return _Parting.of(contrast).threat()
    return _standing(contrast.good.view)


def match_odds(contrast: Contrast) -> str:
    better, worse = contrast.better, contrast.worse
    chances = percent(better.match_chance or 0), percent(worse.match_chance or 0)
    words = f"{better.move} wins the match {chances[0]} of the time, and {worse.move} {chances[1]}."
    if chances[0] == chances[1]:
        words = f"{better.move} wins the match a little more often than {worse.move}."
    if (gap := worse.points - better.points) >= 1:
        words += f" It gives up {about_points(gap)} to do so."
    return words


def match_hope(contrast: Contrast) -> str:
    """The sums after the better card."""
    return _Parting.of(contrast).hope() if isinstance(contrast.better.move, Card) else ""


def _standing(view: View) -> str:
    assert view.score
    return standing_words(view.score, view.seat)


def _bid_cause(view: View, better: Option, worse: Option) -> str:
    assert view.score
    rival = view.score.rival_of(view.seat)
    if better.chance >= worse.chance + _SAFER:
        return f"So making a bid matters more than its size, and {worse.move} fails more often."
    if better.bid > worse.bid:
        more = better.bid - worse.bid
        return f"So tricks count: made, this scores {more} more than a bid of {worse.bid}."
    if better.bid < worse.bid and view.score.totals[rival] > view.score.totals[view.seat]:
        pushes = "the tricks that you duck may push the others over"
        return f"So you want {SEAT_NAMES[rival]} to miss, and bid low: {pushes}."
    return f"So spoil their bids too: this is likelier than {worse.move} to be made alone."


def _results(line: Outcomes) -> list[Result]:
    bids = line.layouts.bids
    rows = zip(bids.tolist(), (bids + line.excess).tolist(), strict=True)
    return [Result(tuple(bid), tuple(won)) for bid, won in rows]


class _Parting(NamedTuple):
    """The likeliest way in which two cards part: the result after the worse, and the better."""

    contrast: Contrast
    results: tuple[Result, Result] | None

    @classmethod
    def of(cls, contrast: Contrast) -> "_Parting":
        good, bad = contrast.good, contrast.bad
        gains = good.layouts.weights * (good.match_chances - bad.match_chances) * contrast.partings
        telling: Counter[tuple[Result, Result]] = Counter()
        for worse, better, gain in zip(_results(bad), _results(good), gains, strict=True):
            telling[worse, better] += gain
        results, gain = telling.most_common(1)[0]
        return cls(contrast, results if gain > 0 else None)

    def explained(self) -> list[Said]:
        view, contrast = self.contrast.good.view, self.contrast
        if not self.results:
            return [Said(self.threat())]
        (bad, good), you, rival = self.results, view.seat, self._rival()
        if good.made[you] and not bad.made[you]:
            plain = replace(contrast, minds_score=False)
            merit = card_merit(plain, scene_of(plain)) if plain.harm in ("over", "short") else None
            if merit:
                return [Said(f"{_standing(view)} So make your own bid."), *merit_sentences(merit)]
            fails = "go over" if bad.tricks[you] > bad.bids[you] else "fall short"
            risk = f"So make your own bid: after {contrast.bad.move} you are likelier to {fails}."
            return [Said(_standing(view)), Said(risk), Said(contrast.better.plan.gist, 7)]
        if bad.made[rival] and not good.made[rival]:
            cost = ", even if you miss too" * (not good.made[you])
            name, is_pushed = SEAT_NAMES[rival], good.tricks[rival] > good.bids[rival]
            stop = f"So push {name} over" if is_pushed else f"So leave {name} short"
            merit = sabotage_in(contrast, scene_of(contrast), rival)
            is_borne_out = merit.technique is (
                Technique.PUSH_OVER if is_pushed else Technique.STARVE
            )
            is_told = is_borne_out and merit.scene and merit.scene.wreck
            return [
                Said(_standing(view), 7),
                Said(self._sums(bad, contrast.bad)),
                Said(f"{stop}{cost}."),
                Said(wreck_words(merit), 8) if is_told else Said(self.hope(), 6),
            ]
        other = sum(view.opponents) - rival
        if bad.made[rival] and good.made[other] and not bad.made[other]:
            helps = f"let {SEAT_NAMES[other]} make it too, to share {SEAT_NAMES[rival]}'s bonus"
            return [Said(self.threat()), Said(f"So {helps}.")]
        more = "So play for every trick that you can." * (good.tricks[you] > bad.tricks[you])
        return [Said(self.threat()), Said(more or f"{contrast.good.move} makes that less likely.")]

    def threat(self) -> str:
        view = self.contrast.good.view
        if not self.results:
            return _standing(view)
        return f"{_standing(view)} {self._sums(self.results[0], self.contrast.bad)}"

    def hope(self) -> str:
        return self._sums(self.results[1], self.contrast.good) if self.results else ""

    def _totals(self, result: Result) -> list[int]:
        score = self.contrast.good.view.score
        assert score
        return [total + more for total, more in zip(score.totals, result.scores, strict=True)]

    def _rival(self) -> int:
        """Whoever does best out of the worse card."""
        assert self.results
        return max(self.contrast.good.view.opponents, key=self._totals(self.results[0]).__getitem__)

    def _sums(self, result: Result, line: Outcomes) -> str:
        view, after, rival = line.view, self._totals(result), self._rival()
        top = max((rival, *view.opponents), key=after.__getitem__)
        seats = sorted(dict.fromkeys((view.seat, rival, top)), key=lambda seat: -after[seat])
        shown = ", ".join(f"{Player.at(seat, view.seat)} {after[seat]}" for seat in seats)
        share = line.share(((line.excess == 0) == result.made).all(axis=1))
        odds = (
            "probably"
            if share >= _PROBABLY
            else "perhaps"
            if share >= _PERHAPS
            else "just possibly"
        )
        return f"After {line.move}, {odds} {_makers(result, view.seat)}: {shown}."


def _makers(result: Result, you: int) -> str:
    seats = [seat for seat in clockwise_from(you) if result.made[seat]]
    if len(seats) == 1:
        return f"only {Player.at(seats[0], you).does('make')} it"
    if len(seats) == len(SEAT_NAMES):
        return "everyone makes it"
    names = listed(str(Player.at(seat, you)) for seat in seats)
    return f"{names} make it" if seats else "nobody makes it"
