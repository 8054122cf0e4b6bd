"""The rules of Death Match Cribbage, D1 to D15."""
