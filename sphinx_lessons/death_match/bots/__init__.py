"""Computer players. Each sees only its own view."""
