"""Every limit on input, each above what users really bring."""

from gridwright.core.errors import InputError

FILE_BYTES = 200_000_000  # after unpacking
ALPHABET = 64
FORM_SIDE = 12
RANKED_RESULTS = 10**9
JOBS = 1024
SEED = 2**63 - 1
TITLE_LENGTH = 200


def require_range(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        flag = option.replace("_", "-")
        raise InputError(f"--{flag} must be from {low:,} to {high:,}, not {value}.", option=option)
