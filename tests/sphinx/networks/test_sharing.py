"""Work that many tables share is done once, and each still gets its own answer."""

import numpy as np

from sphinx_lessons import sphinx
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.networks import bits, imagination, policy, sieve
from sphinx_lessons.sphinx.networks.weights import trained


def late_layouts():
    view = sphinx.play_out(sphinx.Deal.shuffled(4), sphinx.Novice()).replay()[21].view(0)
    tables = finish(imagination.imagining(view, 40, np.random.PCG64(0))).tables
    return view, tables


def test_equal_rows_are_of_one_kind():
    rows = np.random.default_rng(0).integers(3, size=(200, 3))
    firsts, kinds = bits.distinct(*rows.T)
    assert (rows[firsts][kinds] == rows).all()
    assert len(firsts) == len(np.unique(rows, axis=0))


def test_rows_with_one_hash_are_not_mixed_up():
    rows = np.array([[2**63, 0], [0, 2**63]] * 5, dtype=np.uint64)
    firsts, kinds = bits.distinct(*rows.T)
    assert (rows[firsts][kinds] == rows).all()


def test_cards_are_valued_together_as_they_are_alone():
    def points(tables):
        return policy.value_cards(trained(), tables, tables.batch.legal()).points

    _, tables = late_layouts()
    tables = tables.play(policy.best_cards(trained(), tables))
    alone = [points(tables.take(row)) for row in np.arange(len(tables))[:, None]]
    assert np.allclose(points(tables), np.concatenate(alone), atol=1e-4)


def test_layouts_are_sieved_together_as_they_are_alone():
    def clues(tables):
        zeros = np.zeros(len(tables), dtype=np.intp)
        return finish(sieve.clues(trained(), tables, zeros, zeros, imagination._story(view)))

    view, tables = late_layouts()
    alone = [clues(tables.take(row)) for row in np.arange(len(tables))[:, None]]
    assert np.allclose(clues(tables), np.concatenate(alone), atol=1e-3)


def test_the_default_networks_are_loaded_once():
    assert trained() is trained("strong")
