"""The same search on an NVIDIA card, through CuPy. It tries the same letters, and gives grids in the same order.

`batches.c` is the kernel, `stages` tells it about the shape, `search` walks its batches, and `card` holds all
that is asked of CuPy.
"""
