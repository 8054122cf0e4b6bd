"""A proved puzzle's moral, as data: what the key is for, and how the tempting move is beaten."""

from dataclasses import dataclass, field
from enum import Enum, auto

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.explain.facts import Fact
from sphinx_lessons.sphinx.explain.findings import Finding
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation


class PointKind(Enum):
    """A moral turns on one card, the pivot, which wins a trick after one move and not the other.

    Unless a comment says otherwise, `seat` holds `cards[0]`.
    """

    # On the way to the pivot's trick. `number` tricks come before the step's own.
    FALLS = auto()  # under cards[1]
    THROWS = auto()
    GETS_IN = auto()  # by winning with it
    PUTS_IN = auto()  # it is led, and the pivot's holder wins the trick
    KEEPS_LEAD = auto()  # there is no card: the pivot's holder loses no trick
    MADE_TO_TRUMP = auto()  # cards[1], which is led
    OVERTRUMP_LOOMS = auto()  # the same, where `seat` could overtrump your cards[2]
    RUNS_OUT = auto()  # it is the only one of the suit that you lead
    EXITS = auto()  # it is led, and loses
    RUFFS = auto()  # cards[1]
    LEADS_TO_YOU = auto()  # it is led, and your cards[1] wins
    TAKES_EXIT = auto()  # it is led, and cards[1], with which you would lose the lead, must follow
    USES_UP = auto()  # `cards` could beat the pivot, and trump other suits
    USES_UP_ON = auto()  # the same, for one card, which trumps cards[1]
    DUCKS = auto()  # under your lead, though `seat` could win
    # The pivot wins.
    WINS_NOW = auto()
    WINS_SURE = auto()  # it is the top trump, once `cards` have gone
    WINS_ALONE = auto()  # it is led, and nobody else had its suit at the start
    WINS_LONG = auto()  # it is led, and the others have run out
    WINS_BY_DISCARDS = auto()  # it is led, and `cards`, the rest of its suit, may be discards
    WINS_DUCKED = auto()  # `seat` could beat it, and plays cards[0]
    WINS_TOP = auto()  # it is led, and nothing was higher
    WINS_SET_UP = auto()  # it is led, and `cards`, which were higher, have gone
    WINS_LED_TO = auto()  # cards[0] is led; the rest are the pivot's guards, already played
    WINS_TRUMPING = auto()  # cards[0] is led
    # The pivot loses. With `number`, whoever trumps it has nothing else left.
    TRUMPED_BY_VOID = auto()  # `seat` had none of its suit at the start
    TRUMPED = auto()
    BEATEN = auto()
    THROWN = auto()  # cards[0] is led
    # What the key is for.
    SHEDS = auto()
    LOSES_NOW = auto()
    DRAWS = auto()  # all of `cards` fall under it
    STARTS_DRAWING = auto()  # trumps, all of which you can go on to draw
    DRAWS_ONCE = auto()  # with `number`, drawing all their trumps can be beaten
    LEAVES_ONE = auto()  # `seat` needs one trump to get in and one to put you in
    ASKS = auto()  # whether `seat` keeps cards[0], which beats your cards[1]
    DRAWS_LOW = auto()  # cards[0], which you could not duck
    STRIPS = auto()  # it draws cards[0], with which `seat` would duck the pivot
    KEEPS_GUARD = auto()  # to duck under cards[0]
    KEEPS_GUARDS = auto()  # the tempting card is one of several, all needed
    KEEPS_COVER = auto()  # so that a higher card of yours does not fall under cards[0]
    STOPS = auto()  # that higher card, cards[0], is then the top one
    KEEPS_EXIT = auto()
    KEEPS_LOSER = auto()  # `cards` beat the tempting card, and not the key
    BARS_ENTRY = auto()  # with no trumps, they cannot put you on lead while you hold cards[0]
    BARS_RUFF = auto()  # with no trumps, they cannot trump cards[0]
    ENOUGH = auto()
    UNBEATABLE = auto()  # by `seat`, who is still to play; with `number`, must follow suit
    KEEPS_CATCHER = auto()  # the tempting card is one of cards[1:], all needed to catch cards[0]
    KEEPS_WINNER = auto()
    LEAVES_BEATER = auto()  # of the pivot
    VOIDS_TO_THROW = auto()
    VOIDS_TO_TRUMP = auto()
    TAKES = auto()
    SETS_UP = auto()  # it forces out cards[0]
    KEEPS_TOPS = auto()  # `cards` are top trumps, and the whole bid
    DANGER_FIRST = auto()  # the pivot is in the key's suit; `seat`, if not yours, must beat the key
    LEAVES_TRUMP = auto()  # and lose a trump of yours to cards[0], if the pivot wins
    LEAVES_UNDRAWN = auto()
    LEAVES_BEATERS = auto()  # of the pivot, which the tempting card would help them to use up
    STRIPS_TO_TRUMPS = auto()  # with none of the key's suit to throw, `seat` must trump the pivot
    # What a saboteur's key is for. Unless a comment names it, `seat` is the victim.
    BEFORE_THROW = auto()  # of the pivot
    BEFORE_RUFF = auto()  # `seat` must still follow to the pivot
    FORCES_TRICK = auto()
    FORCES_RESCUE = auto()  # the victim wins this trick, unless `seat` trumps it
    FORCES_OUT = auto()  # cards[0], the only trump that `seat` has
    BARS_RESCUE = auto()  # by a trump that `seat` has
    UNGUARDS = auto()  # only `cards` can duck it
    UNBLOCKS = auto()  # it is above the pivot
    SPENDS = auto()  # the victim could get rid of the pivot under the key
    DRAWS_EXIT = auto()  # with `number`, the victim may beat the key instead
    KEEPS_TO_LEAD = auto()  # the tempting card, to the pivot
    VOIDS_TO_SPEND = auto()  # your cards[0], a trump, by trumping the key's suit
    BEATS_NOW = auto()  # the pivot
    KEEPS_TO_BEAT = auto()  # the tempting card, for the pivot
    EMPTIES = auto()  # it is your last card of the pivot's suit
    KEEPS_TO_TRUMP = auto()  # the tempting card, for the suit of cards[0]
    VOIDS_TO_BEAT = auto()  # the pivot, by trumping the key's suit
    IS_HARMLESS = auto()  # the victim must play under it
    LEAVES_SUIT = auto()  # the pivot's
    MUST_FOLLOW = auto()  # `seat` cannot throw cards[0] away on the key
    # How a bid is wrecked after the key.
    TRUMPS_ENOUGH = auto()  # they win all the tricks that the victim wants
    COVERS = auto()  # `cards` are in pairs: one of yours, and the victim's that it beats
    STRANDED = auto()  # the victim cannot get in to lead the pivot's suit
    CHOOSES_NOW = auto()  # whether to win this trick; with `number`, by trumping
    EITHER_WAY = auto()  # neither too many tricks nor too few can be forced
    LEVER = auto()  # you can beat cards[0] with cards[1], or let it win
    STUCK = auto()  # once on lead, the victim wins again
    # How the pivot is lost after the key.
    THROW_PLAN = auto()  # you lose the lead with one of `cards`, if any; with `number`, at once
    EXIT_PLAN = auto()  # you lose the lead with the tempting card, once trumps are drawn
    # Why the tempting move is not needed.
    COUNTED = auto()  # `cards` win all the tricks that are wanted
    SIDES_SAFE = auto()
    SAFE_ANYWAY = auto()  # cards[0] can stay, as its suit is safe; `number` of the suit are out
    HIDES = auto()  # the tempting card can stay, as it has cards[0] to hide behind
    THROWN_LATER = auto()  # the tempting card can stay, to be thrown away later
    GIVEN = auto()  # your cards[0] wins, as they get rid of higher ones or hold them back
    # What is wrong with a discard.
    SPARE_TRUMPS = auto()  # it keeps `cards` as well; `number` trumps are out
    SPARE_TOPS = auto()  # it keeps `cards` as well, which no trump can beat
    # What is wrong with a card.
    HAS_TOPS = auto()  # `cards` are top trumps, and just what the victim needs
    OUTLASTS = auto()  # cards[0] can no longer be drawn
    CHOOSES_LAST = auto()  # cards[0] has won or lost before the victim has to choose


Point = Fact[PointKind]


@dataclass(frozen=True)
class Story:
    """What becomes of the pivot in one line: the steps that lead to it, and then its fate."""

    steps: tuple[Point, ...]
    fate: Point
    turn: int = 0  # how many tricks come before the pivot's
    is_forced: bool = False  # whether its holder had no way to give that trick another outcome
    suit_held: int = 0  # how many of the suit then led its holder had at the start
    can_stop: bool = False  # whether you could have beaten a victim's pivot


@dataclass(frozen=True, kw_only=True)
class Moral:
    """A move is one card or three discards. Where there is no guarantee, there is no `key`."""

    now: Situation
    goal: Goal
    is_start: bool = True  # whether `now` is the position that the puzzle shows
    technique: Technique | None = None
    key: Cards = field(default_factory=Cards)
    tempting: Cards = field(default_factory=Cards)
    pivot: Cards = field(default_factory=Cards)  # one card, or none
    purposes: tuple[Point, ...] = ()
    effect: Finding | None = None  # of the key on this trick
    both_lose: bool = False  # whether the tempting lead is as sure to be beaten as the key
    plan: Point | None = None
    defeat: Story | None = None
    fault: Point | Finding | None = None  # in place of a `defeat`
    aside: Point | None = None
    tally: Cards = field(default_factory=Cards)  # your winners in the defeat: one too many
    gift: Point | None = None  # how one of them, other than the pivot, is made to win
    ways: tuple[Point, ...] = ()  # where the victim may choose to go over or to fall short
