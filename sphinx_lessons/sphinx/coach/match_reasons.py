"""Why the score changes the advice, in sums that a player can check."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import counted, percent
from sphinx_lessons.sphinx.coach.card_choice import scene_of
from sphinx_lessons.sphinx.coach.card_reasons import card_merit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.sabotage import sabotage_in
from sphinx_lessons.sphinx.explain.bid_plan_words import plain_plan
from sphinx_lessons.sphinx.explain.bid_words import bid_words
from sphinx_lessons.sphinx.explain.cause_words import Said, move_words
from sphinx_lessons.sphinx.explain.match_words import standing_words
from sphinx_lessons.sphinx.explain.merit_words import merit_sentences
from sphinx_lessons.sphinx.explain.sabotage_words import wreck_words
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import Player, about_points
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from
from sphinx_lessons.sphinx.rules.view import View

_ODDS = ((0.6, "probably"), (0.15, "perhaps"), (0, "just possibly"))
_SAFER = 0.05  # between two chances of making the bid


def match_bid_idea(contrast: Contrast) -> list[Said]:
    """The better discard, the score, and what that asks of a bid."""
    view, move = contrast.good.view, contrast.better.move
    assert isinstance(move, Cards)
    said = [bid_words(move), _standing(view), _bid_cause(view, contrast.better, contrast.worse)]
    return [*map(Said, said), plain_plan(contrast.better.plan, 7)]


def match_fault(contrast: Contrast) -> str:
    """What is wrong with the worse move, in words that do not give the better one away."""
    if isinstance(contrast.worse.move, Card):
        return MatchParting.of(contrast).threat()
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


class MatchParting(NamedTuple):
    """The likeliest way in which two cards part: the result after the worse, and the better."""

    contrast: Contrast
    results: tuple[Result, Result] | None

    @classmethod
    def of(cls, contrast: Contrast) -> "MatchParting":
        good, bad = contrast.good, contrast.bad
        gains = good.layouts.weights * (good.match_chances - bad.match_chances) * contrast.partings
        telling: Counter[tuple[Result, Result]] = Counter()
        for worse, better, gain in zip(_results(bad), _results(good), gains, strict=True):
            telling[worse, better] += gain
        results, gain = telling.most_common(1)[0]
        return cls(contrast, results if gain > 0 else None)

    def explained(self) -> list[Said]:
        """The better card, the score, what is at stake, and how the card sees to it."""
        good = self.contrast.good
        assert isinstance(good.move, Card)
        return [Said(move_words(good.view, good.move), 10), *self._cause()]

    def _cause(self) -> list[Said]:
        view, contrast = self.contrast.good.view, self.contrast
        if not self.results:
            return [Said(self.threat())]
        (bad, good), you, rival = self.results, view.seat, self._rival()
        if good.made[you] and not bad.made[you]:
            return self._making_it(is_over=bad.tricks[you] > bad.bids[you])
        threat = [Said(_standing(view), 7), Said(self._sums(bad, contrast.bad))]
        if bad.made[rival] and not good.made[rival]:
            read = self._bid_of(rival, is_over=good.tricks[rival] > good.bids[rival])
            return [threat[0], read, threat[1], *self._stopping(rival, good)]
        other = sum(view.opponents) - rival
        if bad.made[rival] and good.made[other] and not bad.made[other]:
            helps = f"So help {SEAT_NAMES[other]} to make it too, which splits the bonus."
            is_over = bad.tricks[other] > bad.bids[other]
            read, how = self._bid_of(other, is_over=is_over), self._helping(other, is_over=is_over)
            is_lost = not (good.made[you] or bad.made[you])
            lost = Said("You are likely to miss your own bid either way.", 5 * is_lost)
            return [*threat, lost, Said(helps), read, Said(how, 8), Said(self.hope(), 6)]
        more = "So play for every trick that you can." * (good.tricks[you] > bad.tricks[you])
        return [*threat, Said(more or f"{contrast.good.move} makes that less likely.")]

    def _making_it(self, *, is_over: bool) -> list[Said]:
        contrast, standing = self.contrast, _standing(self.contrast.good.view)
        plain = replace(contrast, minds_score=False)
        merit = card_merit(plain, scene_of(plain)) if plain.harm in ("over", "short") else None
        if merit:
            return [Said(f"{standing} So make your own bid."), *merit_sentences(merit)]
        fails = "go over" if is_over else "fall short"
        risk = f"So make your own bid: after {contrast.bad.move} you are likelier to {fails}."
        return [Said(standing), Said(risk), Said(contrast.better.plan.gist, 7)]

    def _stopping(self, rival: int, result: Result) -> list[Said]:
        contrast, name = self.contrast, SEAT_NAMES[rival]
        is_pushed = result.tricks[rival] > result.bids[rival]
        stop = f"So push {name} over" if is_pushed else f"So leave {name} short"
        assert self.results
        you = contrast.good.view.seat
        is_missed = not result.made[you]
        cost = ", even if you miss too" * (is_missed and self.results[0].made[you])
        merit = sabotage_in(contrast, scene_of(contrast), rival)
        assert merit.scene and merit.scene.attack
        is_borne_out = merit.technique is (Technique.PUSH_OVER if is_pushed else Technique.STARVE)
        how = wreck_words(merit) if is_borne_out and merit.scene.attack.wreck else ""
        # Whoever is told to miss their bid will want to see the sums.
        hope = Said(self.hope(), 4 * is_missed if how else 6)
        return [Said(f"{stop}{cost}."), *[Said(how, 8)] * bool(how), hope]

    def _helping(self, seat: int, *, is_over: bool) -> str:
        """How the better card brings home a bid that the worse one wrecks."""
        contrast, name = self.contrast, SEAT_NAMES[seat]
        scene, good, bad = scene_of(contrast), contrast.good, contrast.bad
        if is_over and scene.wins_now and not scene.rival_wins_now:
            return f"Take this trick, so that {name} is not left with one too many."
        if is_over and contrast.usually(good.wins(scene.rival)):
            return f"Keep {scene.rival}, to take a trick off {name}'s hands."
        if not is_over and scene.goes_to == seat != scene.rival_goes_to:
            return f"Let {name} have this trick."
        is_in_the_way = not is_over and contrast.usually(bad.wins(scene.card))
        return f"Kept, {scene.card} would take a trick that {name} needs." * is_in_the_way

    def _bid_of(self, seat: int, *, is_over: bool) -> Said:
        """The bid that the sums take an opponent to have made."""
        assert self.results
        line, bid = self.contrast.good, self.results[0].bids[seat]
        has = "has probably" if line.share(line.layouts.bids[:, seat] == bid) >= 0.5 else "may have"
        more = bid - line.view.tricks_won[seat]
        wants = f"needs {counted(more, 'trick')}" if more else "wants no more tricks"
        if more > 0 and is_over:
            contrast = self.contrast
            made = contrast.bad if self.results[0].made[seat] else contrast.good
            is_in_trumps = contrast.usually(made.wins_only_with_trumps(seat))
            source = ", which should come from trumps" * is_in_trumps
            wants = f"needs only {counted(more, 'trick')}{source}"
        return Said(f"{SEAT_NAMES[seat]} {has} bid {bid}, and so {wants}.", 5)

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
        first, second = sorted((view.seat, top), key=lambda seat: -after[seat])
        ahead, is_last = Player.at(first, view.seat), view.score and not view.score.deals_left
        ends = f"{ahead.does('win' if is_last else 'lead')}, {after[first]} to {after[second]}"
        if after[first] == after[second]:
            ends = f"you are level with {SEAT_NAMES[top]}"
        share = line.share(((line.excess == 0) == result.made).all(axis=1))
        odds = next(word for least, word in _ODDS if share >= least)
        return f"After {line.move}, {odds} {_makers(result, view.seat)}, and {ends}."


def _makers(result: Result, you: int) -> str:
    whose = [Player.at(seat, you).whose for seat in clockwise_from(you) if result.made[seat]]
    if len(whose) == 2:
        return f"{whose[0]} bid and {whose[1]} are made"
    if len(whose) == 1:
        return f"only {whose[0]} bid is made"
    return "every bid is made" if whose else "no bid is made"
