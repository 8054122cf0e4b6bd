"""The lessons, their exercises, and what a learner has done with them."""
