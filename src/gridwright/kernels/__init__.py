"""The compiled searches, written in Cython's pure Python mode.

A kernel takes integers and buffers, does no I/O, and releases the GIL. It returns after the number of
steps that it was given, which is how callers keep to a budget and answer Ctrl-C at once.
"""
