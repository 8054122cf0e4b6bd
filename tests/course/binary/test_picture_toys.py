"""The toys with pictures say what their pictures show."""

import re
from base64 import b64decode

import pytest

from sphinx_lessons.course.binary.bits.toys import TOYS
from sphinx_lessons.drawing.photo import photo


def captions(name):
    toy = TOYS[name]
    return {words: toy.mat(at)["caption"] for at, words in enumerate(toy.choices)}


def bold_numbers(caption):
    return [int(each.replace(",", "")) for each in re.findall(r"\*\*([\d,]+)", caption)]


def test_each_extra_bit_doubles_the_colours_that_are_drawn():
    for at, (words, caption) in enumerate(captions("depth").items()):
        svg = b64decode(TOYS["depth"].mat(at)["picture"]["uri"].partition(",")[2]).decode()
        colours = set(re.findall(r'<path d="M[^"]+" fill="(#\w+)"', svg))
        assert [len(colours)] == bold_numbers(caption) == [2 ** int(words[0])]


def test_a_resolution_is_the_pixels_that_are_drawn():
    for words, caption in captions("resolution").items():
        wide, high = map(int, words.split(" × "))
        assert [len(row) for row in photo(wide, 4).rows] == [wide] * high
        assert bold_numbers(caption) == [wide * high]


def test_noise_spoils_ten_levels_and_not_two():
    assert [*map(bold_numbers, captions("two-states").values())] == [[0, 0], [2, 0], [4, 0]]


def test_a_file_is_given_in_each_smaller_unit():
    assert captions("units")["A photo"].splitlines()[1:3] == [
        "= 3,000 kilobytes",
        "= 3,000,000 bytes",
    ]


@pytest.mark.parametrize("name", [name for name, toy in TOYS.items() if toy.choices])
def test_any_number_that_a_toy_takes_has_a_picture(name):
    assert all(TOYS[name].mat(laid)["picture"] for laid in range(1 << TOYS[name].width))
