"""The parts of `SphinxTable`. Each runs, and is tested, without a browser."""
