"""The web app: pages and an HTTP API in front of a pool of worker processes."""
