"""The formats of other puzzle software. What one of them cannot hold gets a notice."""
