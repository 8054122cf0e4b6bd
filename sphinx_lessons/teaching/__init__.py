"""The teacher's kit: the exit quiz, the class report and the printables."""
