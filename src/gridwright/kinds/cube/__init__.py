"""Symmetric word cubes."""
