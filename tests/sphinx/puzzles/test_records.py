"""Sets that a teacher writes by hand."""

from dataclasses import replace

import pytest

from sphinx_lessons.sphinx.notation import NotationError, read_records
from sphinx_lessons.sphinx.puzzles import load_puzzles, puzzle_bank, read_puzzles, write_puzzles
from sphinx_lessons.sphinx.puzzles.records import stored_puzzle

SET = """\
sphinx 1

puzzle Keep the six
goal: exactly 0
trumps: none
leader: South
south: 6C 9C 10S
west: 8D QD AS
east: 7C AC JS

puzzle Hidden
goal: exactly 1
trumps: hearts
leader: West
south: 6S 9S
unseen: 7S 8S 7D 8D JD KD 9C 10C QC AC
east voids: spades
south won: 1
"""


def test_a_set_is_proved_on_loading():
    first, second = read_puzzles(SET)
    assert (first.id, first.guaranteed, str(first.key)) == ("Keep the six", True, "10♠")
    assert (second.guaranteed, second.needed) == (False, 0)


def test_a_set_as_people_type_and_save_it_is_the_same_set(tmp_path):
    typed = (
        SET.replace("goal: exactly 0", "Goal : 0 tricks")
        .replace("6C 9C 10S", "♣6, ♣9, ♠T")
        .replace("trumps: none", "TRUMPS:\tNo trumps")
        .replace("voids: spades", "voids: ♠")
    )
    path = tmp_path / "set.txt"
    path.write_text(typed, encoding="utf-8-sig", newline="\r\n")
    assert load_puzzles(path) == read_puzzles(SET)


def test_a_set_in_a_players_own_words_is_the_same_set():
    typed = """\
Friday club: two endings
sphinx 1

puzzle 1: Keep the six
goal: win no tricks
trumps: no-trump
leader: South.
south: the six and nine of clubs, and the 10 of spades
west: A..Q8.  # spades first
east: ♠ J
      ♥
      ♦
      ♣ A 7  # two clubs

Puzzle 2: Hidden
goal: Exactly one.
trumps: Hearts.  # a remark
leader: West
south: ♠96
unseen:
  Spades: 8 7
  Hearts: -
  Diamonds: K J 8 7
  Clubs: A Q 10 9
east voids: Spades.
south won: one
note: Table # 2
"""
    first, second = read_puzzles(SET + "note: Table # 2")
    expected = (replace(first, id="1: Keep the six"), replace(second, id="2: Hidden"))
    assert read_puzzles(typed) == read_puzzles(write_puzzles(expected)) == expected
    assert second.note == "Table # 2"


def test_what_is_written_reads_back():
    puzzles = read_puzzles(SET + "note: Mind the nine: it bites.\nlevel: 4\n")
    assert read_puzzles(write_puzzles(puzzles)) == puzzles
    assert (puzzles[1].note, puzzles[1].level) == ("Mind the nine: it bites.", 4)
    bank = puzzle_bank()
    assert tuple(map(stored_puzzle, read_records(write_puzzles(bank)))) == bank


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("south: 6C", "south: 6X", 7, 'Cannot read "6X"'),
        ("east: 7C", "east: 9C", 9, "9♣ is in two places"),
        ("east: 7C AC JS", "east: 7C AC", 3, "same size"),
        ("trumps: none", "trump suit: none", 5, 'Did you mean "trumps"'),
        ("trumps: none\n", "", 3, 'starts "trumps:"'),
        ("goal: exactly 0", "goal: exactly 4", 4, "settled before a card is played"),
        ("goal: exactly 0", "goal: stop South making 1", 4, "West or East"),
        ("goal: exactly 1", "goal: stop West making 1", 12, "face up"),
        ("JS\n", "JS\nanswer: no\n", 10, "That answer is wrong. It can be done."),
        ("JS\n", "JS\nkey: 6C\n", 10, "6♣ will not guarantee the goal. It takes 10♠"),
        ("JS\n", "JS\nlevel: 6\n", 10, "from 1 to 5"),
        ("JS\n", "JS\nthemes: squeeze\n", 10, 'no theme "squeeze"'),
        ("JS\n", "JS\nwest voids: hearts\n", 10, "with the cards face up"),
        ("7S 8S 7D", "7S 7D", 16, "There must be 10 unseen cards"),
        ("south won: 1", "south won: 8", 18, "nine tricks"),
        ("puzzle Hidden", "puzzle Keep the six", 11, "line 3 is already called"),
        ("west: 8D QD AS\neast: 7C AC JS\n", "", 3, "Give the other cards"),
        ("6C 9C 10S", "6C 9C 10S 6H 7H 8H 9H 10H JH QH", 7, "South has 10 cards"),
    ],
)
def test_an_error_names_its_line(old, new, line, message):
    with pytest.raises(NotationError, match=f"^Line {line}: .*{message}"):
        read_puzzles(SET.replace(old, new))


def test_an_empty_or_endless_set_is_refused():
    with pytest.raises(NotationError, match="no puzzles"):
        read_puzzles("sphinx 1")
    with pytest.raises(NotationError, match="1,000 puzzles at most"):
        read_puzzles("sphinx 1" + "\npuzzle" * 1001)
