"""Short definitions, read from whatever dictionaries the machine has."""
