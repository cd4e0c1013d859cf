"""Word searches, with a message in the leftover letters if one is wanted."""
