"""A typical request of each kind."""

from gridwright import CubeRequest, SquareRequest, WordokuRequest

REQUESTS = {
    "square": SquareRequest("heart", seed=1),
    "cube": CubeRequest("dean", seed=1),
    "wordoku": WordokuRequest("ensemble", seed=1),
}
