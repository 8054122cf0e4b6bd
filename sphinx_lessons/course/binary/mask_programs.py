"""Programming exercises on shifts and masks: first on fingers, then on cards."""

from sphinx_lessons.course.binary import code_mistakes as code
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.programs import Program, Trap
from sphinx_lessons.sphinx.rules.pack import cards_in


def second_hand(number: int) -> int:
    return number >> 5


def both_hands(first: int, second: int) -> int:
    return (second << 5) + first


def is_raised(number: int, place: int) -> bool:
    return (number & (1 << place)) != 0


def raise_finger(number: int, place: int) -> int:
    return number | (1 << place)


def card_bit(suit: int, rank: int) -> int:
    return 1 << (9 * suit + rank - 6)


def play_card(held: int, card: int) -> int:
    return held ^ card


def suit_mask(suit: int) -> int:
    return 0b111111111 << (9 * suit)


def legal_cards(held: int, led: int) -> int:
    following = held & led
    if following == 0:
        return held
    return following


_FINGERS = [(9, 2), (13, 2), (13, 1), (6, 4), (16, 0), (0, 3)]
_FINGERS += [(number, place) for number in (21, 10, 31, 682) for place in range(10)]
# Cards of the three lower suits come first; see `Program`.
_HELD = (0b11_000000101, 0b1_000000000_000010011, 0b110000_000000000, 0x8_1204_0A31, 0x7 << 30)
_WORDS = "The words `and` and `or` look at whole numbers. For single bits, use `&` and `|`."
_BRACKETS = "Python adds first. Use brackets."
_PLACE = "`place` says where the finger is. Its bit is `1 << place`."

PROGRAMS = (
    Program(
        id="binary-6/second-hand",
        text="`number` is shown on two hands. Return what the second hand would show by itself, "
        "with its thumb as the 1.",
        model=second_hand,
        cases=[(n,) for n in (100, 32, 31, 45, 365, 1023, 0, 64, 512, 1000)],
        nudges=("Push the first hand's bits off the end.", "A hand has five bits: use `>>`."),
        why="Shifting right by 5 is dividing by 32 and dropping the remainder.",
        traps=(
            Trap(lambda n: n << 5, code.WRONG_SHIFT, "That shifts left, which makes it bigger."),
            Trap(lambda n: n >> 1, code.WRONG_SHIFT, "That drops one finger, not a whole hand."),
            Trap(lambda n: n >> 4, code.WRONG_SHIFT, "That drops four fingers. A hand has five."),
            Trap(lambda n: n >> 32, code.WRONG_SHIFT, "Shift by how many fingers, not by 32."),
            Trap(lambda n: n / 32, code.WRONG_OPERATOR, "`/` keeps the fraction. Try `>>`."),
            Trap(lambda n: n & 31, code.WRONG_OPERATOR, "That is the first hand."),
        ),
    ),
    Program(
        id="binary-6/both-hands",
        text="Each hand shows a number from 0 to 31. Return what they show together.",
        model=both_hands,
        cases=[(4, 3), (0, 1), (13, 1), (7, 0), (1, 2), (31, 31), (0, 0), (8, 31), (13, 11)],
        nudges=("Move the second hand five places to the left.", "Then add the first hand."),
        why="The shift leaves five zeros, just room for the first hand's bits.",
        traps=(
            Trap(lambda a, b: a + b, Slip.SECOND_HAND.mistake, "The second thumb is 32, not 1."),
            Trap(lambda a, b: (a << 5) + b, Slip.BACKWARDS.mistake, "You shifted the wrong hand."),
            Trap(lambda a, b: a + 31 * b, Slip.LARGEST_OR_COUNT.mistake, "After 31 comes 32."),
            Trap(lambda a, b: b << 5 + a, code.BRACKETS, _BRACKETS, code.HAS_SHIFT),
            Trap(lambda a, b: a + b << 5, code.BRACKETS, _BRACKETS, r"\+\s*\w+\s*<<"),
            Trap(lambda a, b: (a + b) * 32, code.WRONG_SHIFT, "That moves both hands along."),
        ),
    ),
    Program(
        id="binary-6/is-raised",
        text="Return `True` if the finger at `place` is raised in `number`, or else `False`.",
        model=is_raised,
        cases=_FINGERS,
        nudges=("Make a mask with only that finger up.", "Is `number & mask` anything but 0?"),
        why="The mask hides every finger but one, so what is left is that finger or 0.",
        traps=(
            Trap(lambda n, p: bool(n & p), code.PLACE_FOR_MASK, _PLACE),
            Trap(lambda n, p: bool(n >> p), code.NO_MASK, "The bigger fingers change the answer."),
            Trap(
                lambda n, p: bool(n | 1 << p),
                code.WRONG_OPERATOR,
                "With `|`, that always says yes.",
                r"\|",
            ),
            Trap(lambda n, p: bool(n and 1 << p), code.WORD_OPERATOR, _WORDS, code.HAS_AND_OR),
            Trap(
                lambda n, p: n & 1 << p == 1,
                code.PLACE_FOR_MASK,
                "A raised finger leaves its own value, which need not be 1. Compare with 0.",
                "&",
            ),
        ),
    ),
    Program(
        id="binary-6/raise-finger",
        text="Return `number` with the finger at `place` raised. It may be up already.",
        model=raise_finger,
        cases=_FINGERS,
        nudges=("The finger's mask is `1 << place`.", "Which keeps the 1s of both: `&` or `|`?"),
        why="`|` switches a bit on, and never carries.",
        traps=(
            Trap(
                lambda n, p: n + (1 << p),
                code.WRONG_OPERATOR,
                "Adding works until the finger is up already. Then it carries.",
            ),
            Trap(
                lambda n, p: n ^ 1 << p,
                code.WRONG_OPERATOR,
                "`^` lowers a finger that was up.",
                r"\^",
            ),
            Trap(lambda n, p: n & 1 << p, code.WRONG_OPERATOR, "`&` lowers all the other fingers."),
            Trap(lambda n, p: n | p, code.PLACE_FOR_MASK, _PLACE),
            Trap(lambda n, p: n or 1 << p, code.WORD_OPERATOR, _WORDS, code.HAS_AND_OR),
        ),
    ),
    Program(
        id="binary-6/card-bit",
        text="Return the number for just one card. Suits are ♦ 0, ♠ 1, ♥ 2 and ♣ 3. "
        "Ranks go from 6 up to 14, the ace.",
        model=card_bit,
        gloss=lambda suit, rank: f"That card is {cards_in(card_bit(suit, rank))}.",
        cases=[(1, 7), (0, 6), (0, 14), (2, 8), *((s, r) for r in (9, 13) for s in range(4))],
        nudges=(
            "Find its place first. Each suit before it takes 9 places, and a six comes first.",
            "The place is `9 * suit + rank - 6`. What is a bit in that place worth?",
        ),
        why="Each of the 36 cards has a finger of its own.",
        traps=(
            Trap(lambda s, r: 9 * s + r - 6, code.PLACE_FOR_MASK, "That is its place. Now shift."),
            Trap(lambda s, r: 1 << 9 * s + r, code.PLACE_OFF_BY_ONE, "Ranks start at 6, not 0."),
            Trap(lambda s, r: 1 << 9 * s + r - 5, code.PLACE_OFF_BY_ONE, "Places start at 0."),
            Trap(lambda s, r: 1 << 13 * s + r - 6, code.WRONG_SHIFT, "A suit here has 9 cards."),
        ),
    ),
    Program(
        id="binary-6/play-card",
        text="`card` is the bit of one card in `held`. Return what is left after you play it.",
        model=play_card,
        gloss=lambda held, card: f"You hold {cards_in(held)}, and play {cards_in(card)}.",
        cases=[(13, 4), *((h, 1 << p) for h in _HELD for p in range(36) if h >> p & 1)],
        nudges=("That bit is 1 now, and must become 0.", "`^` flips the bits of a mask."),
        why="`held ^ card` flips the bit off. `held - card` works too, as the card is there.",
        traps=(
            Trap(lambda _, card: card, code.WRONG_OPERATOR, "That keeps only the card played."),
            Trap(lambda held, _: held, code.WRONG_OPERATOR, "You still hold the card."),
            Trap(lambda held, card: held + card, code.WRONG_OPERATOR, "That adds it again."),
        ),
    ),
    Program(
        id="binary-6/suit-mask",
        text="Return the mask for a whole `suit`: all nine of its cards, and no others.",
        model=suit_mask,
        cases=[(0,), (1,), (2,), (3,)],
        nudges=("Diamonds are nine 1s: `0b111111111`.", "Each suit is 9 places further left."),
        why="The same nine 1s slide along to cover any suit.",
        traps=(
            Trap(lambda s: 512 << 9 * s, Slip.LARGEST_OR_COUNT.mistake, "Nine 1s make 511."),
            Trap(lambda s: 1 << 9 * s, code.NO_MASK, "That is only the six. You need nine 1s."),
            Trap(
                lambda s: 511 << s,
                code.WRONG_SHIFT,
                "Each suit is nine places further left, not one.",
            ),
            Trap(lambda s: 511, code.WRONG_SHIFT, "That is always diamonds. Shift it along."),
            Trap(lambda s: 111111111 << 9 * s, code.BASE_TEN, "Put `0b` in front of bits."),
        ),
    ),
    Program(
        id="binary-6/legal-cards",
        text="You must follow suit if you can. If you cannot, you may play any card. `led` is the "
        "mask of the suit that was led: return the cards in `held` that you may play.",
        model=legal_cards,
        gloss=lambda held, led: f"You hold {cards_in(held)}, and {cards_in(led)[0].suit} is led.",
        cases=[(held, suit_mask(s)) for s in range(4) for held in _HELD[:3]]
        + [(held, suit_mask(s)) for s in range(4) for held in _HELD[3:]],
        nudges=("`held & led` is your cards in that suit.", "If that is 0, return them all."),
        why="One `&` looks at all 36 cards at once. This course's own solver does just that.",
        traps=(
            Trap(
                lambda held, led: held & led,
                code.FORGOT_VOID,
                "Good, when you can follow suit. With none of that suit, any card is legal.",
            ),
            Trap(
                lambda held, led: held | led,
                code.WRONG_OPERATOR,
                "`|` adds cards that you do not hold.",
            ),
            Trap(
                lambda held, led: held and led,
                code.WORD_OPERATOR,
                f"That is the whole suit. {_WORDS}",
                code.HAS_AND_OR,
            ),
            Trap(lambda held, led: led, code.NO_MASK, "That is the whole suit, held or not."),
            Trap(lambda held, led: held, code.NO_MASK, "If you can follow suit, you must."),
        ),
    ),
)
