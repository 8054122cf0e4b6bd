"""The score of a match in words."""

from collections.abc import Sequence

from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.vocabulary import Player
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scoreboard import MOST_IN_A_DEAL, Scoreboard
from sphinx_lessons.sphinx.rules.scoring import BONUS, BONUS_EACH
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS

_Gain = tuple[Player, int]  # what must be gained on a player, to finish ahead

DO_THE_SUMS = "Do the sums. Whose bids must be made, and whose must fail, for you to end on top?"


def standing_words(score: Scoreboard, you: int) -> str:
    """Where you stand beside the better placed of your rivals.

    >>> standing_words(Scoreboard((125, 56, 131), 0), you=0)
    'You are 6 behind East.'
    """
    rival = score.rival_of(you)
    lead = score.totals[you] - score.totals[rival]
    where = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    return f"You are {where} {SEAT_NAMES[rival]}."


def score_words(score: Scoreboard) -> str:
    """The score as South would be told it.

    >>> score_words(Scoreboard((125, 56, 131), 0))
    '**The last deal.** You have **125**, West **56** and East **131**.'
    """
    left = score.deals_left
    stage = f"{counted(left, 'more deal')} after this." if left else "The last deal."
    you, west, east = score.totals
    return f"**{stage}** You have **{you}**, West **{west}** and East **{east}**."


def needs_words(
    score: Scoreboard, you: int | None = None, names: Sequence[str] = SEAT_NAMES
) -> list[str]:
    """What each player needs from the last deal, the leader first.

    >>> print(*needs_words(Scoreboard((125, 56, 131), 0), you=0), sep="\\n")
    East leads by 6, and is sure to win by making a bid of 2 or more.
    You must gain 7 on East: by a bonus that East misses, or by tricks.
    West cannot catch East.
    """
    order = sorted(SEATS, key=lambda seat: -score.totals[seat])
    players = [Player.at(seat, you, names) for seat in order]
    top, *behind = (score.totals[seat] for seat in order)
    lines = [_leader_needs(players[0], top - behind[0])]
    for place, total in enumerate(behind, start=1):
        player = players[place]
        if total == top:
            lines.append(_leader_needs(player, 0))
            continue
        third = players[3 - place], behind[2 - place] - total + 1
        lines.append(_chaser_needs(player, (players[0], top - total + 1), third))
    return lines


def _leader_needs(player: Player, lead: int) -> str:
    stands = player.opening.does("lead") + f" by {lead}" if lead else ""
    stands = stands or f"{player.opening.does('share')} the lead"
    if lead > MOST_IN_A_DEAL:
        return f"{stands}, and cannot be caught."
    # A made bid earns as big a bonus as anyone's, and leaves a rival only the other tricks.
    least = (TRICKS - lead) // 2 + 1
    bid = f"a bid of {least} or more" if least > 0 else "any bid"
    return f"{stands}, and {player.verb('are')} sure to win by making {bid}."


def _chaser_needs(player: Player, on_leader: _Gain, on_third: _Gain) -> str:
    (leader, need), (third, also), half = on_leader, on_third, BONUS_EACH[2]
    if need > MOST_IN_A_DEAL + 1:
        return f"{player.opening} cannot catch {leader}."
    if need > MOST_IN_A_DEAL:
        return f"{player.opening} can only tie, with every trick and the whole bonus."
    missed = f"that {leader.does('miss')}"
    # If the leader misses and the bonus is halved, the third player has the other half.
    is_half_enough = max(need - half, also) <= TRICKS
    halved = _margins((leader, need - half), on_third)
    if need <= TRICKS:
        how = f"a bonus {missed}, or by tricks"
    elif need > BONUS:
        how = f"the whole bonus{_margins((leader, need - BONUS), (third, also - BONUS))}"
    elif not is_half_enough:
        how = "the whole bonus"
    elif halved:
        how = f"the whole bonus or, if {leader.does('miss')}, by half of it{halved}"
    else:
        how = f"a bonus {missed}"
    both = f" and {also} on {third}" * (also > 1)
    return f"{player.opening} must gain {need} on {leader}{both}: by {how}."


def _margins(*gains: _Gain) -> str:
    """The tricks by which these players must be beaten, if any."""
    wanted = [(player, more) for player, more in gains if more > 0]
    words = [
        f"{f'{number_word(more)} more' if place else counted(more, 'more trick')} than {player}"
        for place, (player, more) in enumerate(wanted)
    ]
    return f" with {listed(words)}" if words else ""
