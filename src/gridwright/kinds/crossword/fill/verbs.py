from dataclasses import replace

from gridwright.kinds.crossword import verbs
from gridwright.kinds.crossword.fill.make import make
from gridwright.kinds.crossword.fill.model import FillRequest

KIND = replace(
    verbs.KIND,
    request=FillRequest,  # type: ignore[arg-type]
    make=make,  # type: ignore[arg-type]
    variants=lambda request: (replace(request, variety=variety) for variety in (4, 16, 64)),  # type: ignore[call-arg]
    traits=lambda crossword: {entry.letters for entry in crossword.entries if not entry.fixed},
)
