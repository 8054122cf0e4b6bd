"""Fitting and measuring the tactics card against Experts: `python -m training.tactics --help`."""
