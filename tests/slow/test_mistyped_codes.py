from sphinx_lessons.teaching.pasted_codes import read_codes
from tests.pasted import trial


def test_no_wrong_mark_comes_of_a_hundred_thousand_mistyped_codes():
    lines = (trial(seed)[2] for seed in range(100_000))
    assert [line for line in lines if read_codes(line)[0]] == []


def test_few_right_codes_come_back_even_if_their_paper_is_unknown():
    trials = [trial(seed) for seed in range(5_000)]
    read = [(code, read_codes(line)[0]) for code, line, _ in trials]
    assert all(each.code == code.code for code, found in read for each in found)
    back = [code for code, found in read if not found]
    assert len(back) < 50
    assert all(read_codes(str(code))[0] == [code] for code in back)
