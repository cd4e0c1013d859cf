"""Running searches on several threads, with results in a fixed order."""
