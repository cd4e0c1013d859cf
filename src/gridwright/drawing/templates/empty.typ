// Nothing. Running it ages what Typst keeps from earlier runs.
