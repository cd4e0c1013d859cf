"""A folder for each kind of puzzle. One kind never imports another."""
