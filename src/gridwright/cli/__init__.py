"""The command line: it parses, calls the API and shows. No puzzle logic lives here."""
