"""All artwork, as SVG: the same drawings serve widgets, still pictures and printables."""
