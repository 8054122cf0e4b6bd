"""Whatever card the commentary or a plan tells a player to play, the coach does not mark down."""

import re

from sphinx_lessons.cards import Suit
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import Deal, Novice, play_out
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.sphinx.commentary import comments
from sphinx_lessons.widgets.replay.commentator import Commentator
from sphinx_lessons.widgets.replay.replay import Replay, finished_deal

CARD = r"((?:10|[6-9JQKA])[♦♠♥♣])"
URGINGS = (
    rf"(?:^|[.*] )(?:Lead|Play|Throw|Trump with) {CARD}\.",
    rf"{CARD} now",
    rf"(?:away now, with|that loses,) {CARD}",
    rf"{CARD} has no part in the plan",
    rf"You want {CARD} to be beaten here",
)
FOR_THE_NEXT_LEAD = rf"off lead with {CARD}|{CARD}[^.]* way out"
RIDDANCES = (
    rf"dangers? (?:is|are) {CARD}[^:.]*: (lead|drop|throw) [^.]*",
    rf"spare: (?=\w+ {CARD})(lead|drop|throw) [^.]*",
)


def urged(words, view):
    """The cards that these words would have a player play in this position."""
    found = [card for pattern in URGINGS for card in re.findall(pattern, words)]
    for match in (each for pattern in RIDDANCES for each in re.finditer(pattern, words)):
        (card,) = (each for each in view.hand if str(each) == match[1])
        trick, led = view.trick, view.trick.led
        is_void = led and card.suit is not led
        suit_fits = is_void and re.search(f"cannot follow|{led.plural}|trumps", match[0])
        applies = {
            "lead": not led,
            "drop": card.suit is led and card < trick.winning_card and not trick.would_lead(card),
            "throw": suit_fits and ("trumps" not in match[0] or led is view.trump),
        }
        found += [match[1]] * bool(applies[match[2]] and card in view.legal_cards)
    return found


def check_recommendations(seed):
    """In one deal, from every seat. Returns how many recommendations there were."""
    start = Deal.shuffled(seed, trump=(None, *Suit)[seed % 5], leader=seed % 3)
    deal = play_out(start, Novice(seed)) if seed % 2 else finished_deal(start, seed, None, 0)
    replay, commentator, count = Replay(deal.replay(), 0, None), Commentator(), 0
    for step in filter(replay.is_choice, range(4, replay.last_step)):
        decision = finish(commentator.deciding(replay, step))
        advice, view = decision.advice, decision.view
        outlook = finish(commentator.watching(replay.at(step - 1))).outlook
        said = [*comments(view), *comments(replay.states[step - 1]), str(advice.plan)]
        said += [outlook.words] if outlook else []
        for told in (advice.explanation(), advice.explanation(decision.move)):
            said += [told.idea, told.plan_words]
        for words in said:
            assert not re.search(FOR_THE_NEXT_LEAD, words), (seed, step, words)
            for card in urged(words, view):
                assert advice.option(card).grade not in MISTAKES, (seed, step, words)
                count += 1
    return count
