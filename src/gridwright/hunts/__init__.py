"""Treasure hunts: a message or a trail of hiding places, spread over puzzles of different kinds."""
