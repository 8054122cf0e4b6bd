"""Each lesson's exercises: a module for each lesson, whose `SETS` maps a name to a run of them."""
