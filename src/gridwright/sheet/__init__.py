"""What a puzzle looks like, as data. Kinds describe sheets, and renderers draw them."""
