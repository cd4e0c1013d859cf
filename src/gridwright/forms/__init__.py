"""The search behind squares, rectangles and cubes. Puzzlers call these shapes, all letters, "forms"."""
