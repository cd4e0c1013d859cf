"""Acrostics: a quotation whose letters are shared out among clued answers."""
