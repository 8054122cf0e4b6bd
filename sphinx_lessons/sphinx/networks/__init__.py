"""The networks behind Expert and the coach, and batches of deals played by them."""

from sphinx_lessons.sphinx.networks.rollouts import play_on, playing_on, self_play, self_playing

__all__ = ["play_on", "playing_on", "self_play", "self_playing"]
