"""Why the score changes the advice, in sums that a player can check."""

from collections import Counter

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed, percent
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.bid_words import bid_words
from sphinx_lessons.sphinx.explain.cause_words import Said, move_words, within_limit
from sphinx_lessons.sphinx.explain.match_words import standing_words
from sphinx_lessons.sphinx.explain.vocabulary import Player, about_points
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from
from sphinx_lessons.sphinx.rules.view import View

_PROBABLY = 0.6
_SAFER = 0.05  # between two chances of making the bid


def match_idea(contrast: Contrast) -> str:
    """The better move, the score, and what each move does to it."""
    view, move = contrast.good.view, contrast.better.move
    if isinstance(move, Cards):
        said = [bid_words(move), _standing(view), _bid_cause(contrast.better, contrast.worse)]
    else:
        said = [move_words(view, move), *_card_sums(contrast)]
    return within_limit([Said(each) for each in said])


def match_fault(contrast: Contrast) -> str:
    """What is wrong with the worse move, in words that do not give the better one away."""
    if isinstance(contrast.worse.move, Card):
        return " ".join(_card_sums(contrast)[:2])
    return _standing(contrast.good.view)


def match_odds(better: Option, worse: Option) -> str:
    chances = percent(better.match_chance or 0), percent(worse.match_chance or 0)
    words = f"{better.move} wins the match {chances[0]} of the time, and {worse.move} {chances[1]}."
    if chances[0] == chances[1]:
        words = f"{better.move} wins the match a little more often than {worse.move}."
    if (gap := worse.points - better.points) >= 1:
        words += f" It gives up {about_points(gap)} to do so."
    return words


def _standing(view: View, rival: int | None = None) -> str:
    assert view.score
    return standing_words(view.score, view.seat, rival)


def _bid_cause(better: Option, worse: Option) -> str:
    if better.chance >= worse.chance + _SAFER:
        return f"So making a bid matters more than its size, and {worse.move} fails more often."
    if better.bid > worse.bid:
        more = better.bid - worse.bid
        return f"So tricks count: made, this scores {more} more than a bid of {worse.bid}."
    return f"So play for the whole bonus: this is likelier than {worse.move} to be made alone."


def _results(line: Outcomes) -> list[Result]:
    bids = line.layouts.bids
    rows = zip(bids.tolist(), (bids + line.excess).tolist(), strict=True)
    return [Result(tuple(bid), tuple(won)) for bid, won in rows]


def _card_sums(contrast: Contrast) -> list[str]:
    """The score, then the likeliest way in which the worse move and the better part."""
    view, weights = contrast.good.view, contrast.good.layouts.weights
    assert view.score
    totals = view.score.totals
    pairs = list(zip(_results(contrast.bad), _results(contrast.good), strict=True))
    gains = contrast.good.match_chances - contrast.bad.match_chances
    telling: Counter[tuple[Result, Result]] = Counter()
    for pair, gain in zip(pairs, weights * gains * contrast.partings, strict=True):
        telling[pair] += gain
    (bad, good), gain = telling.most_common(1)[0]
    if gain <= 0:
        return [_standing(view)]
    rival = max(view.opponents, key=lambda seat: totals[seat] + bad.scores[seat])

    def sums(result: Result, line: Outcomes) -> str:
        after = [total + more for total, more in zip(totals, result.scores, strict=True)]
        top = max((rival, *view.opponents), key=after.__getitem__)
        seats = sorted(dict.fromkeys((view.seat, rival, top)), key=lambda seat: -after[seat])
        shown = ", ".join(f"{Player.at(seat, view.seat)} {after[seat]}" for seat in seats)
        is_likely = line.share(((line.excess == 0) == result.made).all(axis=1)) >= _PROBABLY
        makers = _makers(result, view.seat)
        if bad.made[rival] and not result.made[rival]:
            fails = "goes over" if result.tricks[rival] > result.bids[rival] else "falls short"
            makers = f"{SEAT_NAMES[rival]} {fails}, and {makers}"
        return f"After {line.move}, {'probably' if is_likely else 'perhaps'} {makers}: {shown}."

    return [_standing(view, rival), sums(bad, contrast.bad), sums(good, contrast.good)]


def _makers(result: Result, you: int) -> str:
    seats = [seat for seat in clockwise_from(you) if result.made[seat]]
    if len(seats) == 1:
        return f"only {Player.at(seats[0], you).does('make')} it"
    if len(seats) == len(SEAT_NAMES):
        return "everyone makes it"
    names = listed(str(Player.at(seat, you)) for seat in seats)
    return f"{names} make it" if seats else "nobody makes it"
