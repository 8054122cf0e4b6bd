"""The binary track: its exercises, the mistakes that they recognise, and drills that adapt."""
