"""Each remark rests on a fact."""

from sphinx_lessons.death_match import (
    Careful,
    Game,
    Reckless,
    commentary,
    is_winning,
    play_out,
    winning_chance,
)
from sphinx_lessons.death_match.commentary import Kind

HANDS = ["7H 7S 7D 2H 9H", "KH 3S 4D 5C 6C", "AS KS QS JS 2D", "8H 8S 3D 4C 9C"]
GAME = Game.from_hands([*HANDS, "TH TS 5D 6D 2C", "QH 4S JD KC AC"])
FISTS = dict.fromkeys(range(6), 0)


def ending(game):
    return [commentary.in_words(remark) for remark in commentary.on_declarations(game.view(0))]


def test_endings_in_words():
    assert ending(GAME.declare({1, 2})) == [
        "Fox declared with no set, and is knocked out!",
        "Owl declared, and has four spades.",
        "You had three sevens, and never declared!",
    ]
    assert ending(GAME.declare().steal(FISTS | {0: 1})) == [
        "You have three sevens and four hearts. Both sets at once win with no need to declare.",
        "Owl had four spades, and never declared!",
    ]


def test_a_rival_one_steal_from_a_set_is_pointed_out():
    game = GAME.declare().steal(FISTS | {4: 11}).declare().steal(FISTS | {4: 16})
    assert list(map(commentary.in_words, commentary.on_prospects(game.view(0)))) == [
        "Be careful: Pig has collected two kings."
    ]


def test_a_rival_who_holds_a_whole_set_is_pointed_out_before_any_pair():
    game = GAME.declare().steal(FISTS | {4: 11}).declare().steal(FISTS | {4: 4})
    assert list(map(commentary.in_words, commentary.on_prospects(game.view(0)))) == [
        "Be careful: Owl has four spades, and would win by declaring.",
        "Be careful: Pig has collected two kings.",
    ]


def test_a_beginner_is_offered_the_nearest_set_that_the_table_can_supply():
    def plan(game):
        return list(map(commentary.in_words, commentary.on_plans(game.view(0))))

    assert plan(GAME) == [
        "An idea: collect three kings, one card at a time. There are enough on the table."
    ]
    one_four = GAME.declare().steal(FISTS | {0: 3})
    assert "collect three fours" in plan(one_four)[0]
    assert plan(one_four.declare().steal(FISTS | {0: 13})) == []  # one short has its own remark


def test_remarks_are_true_and_name_no_unseen_card():
    kinds = set()
    for seed in range(15):
        end = play_out(Game.shuffled(6, seed), [Careful(seed), Reckless(seed)] * 3)
        states = end.replay()
        for before, after, past in zip(states[1::2], states[2::2], end.history, strict=False):
            for remark in commentary.on_signals(before.view(0), past.steals):
                assert remark.card not in before.view(0).unseen
                holder = remark.seats[0] if remark.kind is Kind.TAKES else remark.owner
                assert remark.card is None or remark.card in after.hands[holder]
                kinds.add(remark.kind)
            for remark in commentary.on_losses(after.view(0)):
                assert remark.card in set(before.hands[0]) & set(after.hands[remark.seats[0]])
                kinds.add(remark.kind)
            for remark in commentary.on_prospects(after.view(0)):
                assert remark.kind is not Kind.SURE or is_winning(after.hands[0])
                kinds.add(remark.kind)
    assert kinds >= {Kind.TAKES, Kind.CLASH, Kind.LOST, Kind.SURE, Kind.ONE_SHORT, Kind.THREAT}


def test_a_hand_that_is_sure_to_win_is_told_to_declare_and_given_no_other_plan():
    views = (Game.shuffled(10, seed).view(0) for seed in range(1000))
    view = next(view for view in views if winning_chance(view) == 1)
    assert commentary.on_plans(view) == []
    (remark,) = commentary.on_prospects(view)
    assert commentary.in_words(remark).endswith("declare!")
