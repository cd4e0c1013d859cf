"""The share link, which carries documents in the part after "#". Browsers keep that part out of requests."""

import base64
import re
import zlib

from gridwright.core import limits
from gridwright.core.errors import InputError

VERSION = 1


def pack(documents: bytes) -> str:
    """The part of a link after "#"."""
    if len(documents) > limits.LINK_BYTES:
        raise InputError(f"A link holds at most {limits.LINK_BYTES // 10**6} MB. Share the file instead.")
    # The closing letter keeps chat programs from taking a final - or _ for punctuation.
    return f"v{VERSION}.{base64.urlsafe_b64encode(zlib.compress(documents, 9)).decode().rstrip('=')}z"


def is_link(text: str) -> bool:
    return re.match(r"https?://[^#\s]*#v\d+\.", text) is not None


def unpack(link: str) -> str:
    """The documents in a link, or in its part after "#". Mail programs wrap lines and add punctuation."""
    fragment = re.sub(r"\s|%20|%0[AD]", "", link.rpartition("#")[2])
    match = re.match(r"v(\d{1,6})\.([\w-]*)", fragment, re.ASCII)
    if not match:
        raise InputError("there is no puzzle in it. Check that all of it was copied.")
    if int(match[1]) > VERSION:
        raise InputError(f"it has version {match[1]}, which needs a newer Gridwright. Upgrade to open it.")
    try:
        unpacker = zlib.decompressobj()
        packed = base64.urlsafe_b64decode(match[2] + "A" * (-len(match[2]) % 4))
        documents = unpacker.decompress(packed, limits.LINK_BYTES + 1)
        if unpacker.eof and len(documents) <= limits.LINK_BYTES:
            return documents.decode()
    except (zlib.error, UnicodeError):
        documents = b""
    if len(documents) > limits.LINK_BYTES:
        raise InputError(f"it unpacks to more than the limit of {limits.LINK_BYTES // 10**6} MB.")
    raise InputError("it is damaged or cut short. Check that all of it was copied.")
