"""The work behind each route. It runs in a worker process, from a request's bytes to a reply's."""

import csv
import io
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from gridwright.api.checking import checked
from gridwright.api.finding import finder
from gridwright.api.making import make, make_many
from gridwright.api.rendering import Style, render
from gridwright.api.requests import from_data
from gridwright.api.sheets import games_of
from gridwright.core.budget import Run
from gridwright.core.errors import Notice, OutOfBudget
from gridwright.core.puzzle import Puzzle
from gridwright.formats.document import to_document, to_json
from gridwright.formats.link import pack
from gridwright.forms.clues import with_clues
from gridwright.forms.request import FormRequest
from gridwright.hunts.making import HuntRequest, make_hunt
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.suggesting import fitting_words
from gridwright.kinds.table import kind_named
from gridwright.web import limits
from gridwright.web.bodies import Copies, Fitting, Page, Paging, Playable, Puzzles, ReadList, Rendering, Several, Slot
from gridwright.web.parsing import options_in, puzzles_in, request_in, take_part
from gridwright.web.replies import Reply, as_download, as_json
from gridwright.web.wording import reworded
from gridwright.words.definitions.dictionary import Dictionary
from gridwright.words.lists.model import ListFormat
from gridwright.words.lists.reader import parse_list

Task = Callable[[bytes, Run], Reply]


def make_puzzle(kind: str, body: bytes, run: Run) -> Reply:
    request, notices = request_in(kind_named(kind).request, options_in(body))
    puzzle = make(request, run=run)
    return Reply(to_json(replace(puzzle, notices=reworded([*notices, *puzzle.notices]))))


def make_copies(kind: str, body: bytes, run: Run) -> Reply:
    options = options_in(body)
    copies = take_part(Copies, options).copies
    limits.require_at_most("copies", copies, limits.PUZZLES, "copies")
    request, notices = request_in(kind_named(kind).request, options)
    return _several(list(make_many(request, copies, run=run)), notices)


def make_whole_hunt(body: bytes, run: Run) -> Reply:
    request, notices = request_in(HuntRequest, options_in(body))
    return _several(make_hunt(request, run=run), notices)


def _several(puzzles: list[Puzzle], notices: tuple[Notice, ...]) -> Reply:
    every = dict.fromkeys([*notices, *(notice for puzzle in puzzles for notice in puzzle.notices)])
    return as_json(Several([to_document(replace(puzzle, notices=())) for puzzle in puzzles], reworded(every)))


def find_page(kind: str, body: bytes, run: Run) -> Reply:
    options = options_in(body)
    paging = take_part(Paging, options)
    request: FormRequest[Any] = request_in(kind_named(kind).request, options)[0]
    search = finder(request, run)
    notices, found, seen, more = list(search.notices), [], 0, False
    try:
        for seen, form in enumerate(islice(search.plainest(), paging.offset + paging.limit + 1), 1):
            if seen > paging.offset:
                found.append(form)
    except OutOfBudget as error:
        if not found:
            raise
        notices.append(Notice(f"{error} There may be more.", shortfall=True))
        total = None
    else:
        more = len(found) > paging.limit
        total = search.cheap_total() if more else seen
    if total == 0:
        absence = search.none_exists()
        notices.append(Notice(str(absence), absence.option, shortfall=True))
    dictionary = Dictionary((), request.lang)
    shown = list(map(checked, with_clues(found[: paging.limit], request, run)))
    meanings = {word: dictionary.define(word) for form in shown for word in form.words}
    return as_json(
        Page(
            puzzles=[to_document(replace(form, notices=reworded(form.notices))) for form in shown],
            offset=paging.offset,
            total=total,
            more=more,
            definitions={word: meaning.beside(word) for word, meaning in meanings.items() if meaning},
            notices=list(reworded(notices)),
        )
    )


def suggest_words(body: bytes, _run: Run) -> Reply:
    options = options_in(body)
    slot = take_part(Slot, options)
    words, consistent = fitting_words(
        request_in(FillRequest, options)[0], (slot.row, slot.col), slot.direction == "down"
    )
    return as_json(Fitting(words[: limits.FITTING_WORDS], len(words), consistent))


def read_upload(query: Mapping[str, Any], body: bytes, _run: Run) -> Reply:
    options = dict(query)
    lang = options.pop("lang", "en")
    word_list = parse_list(body, "The list", from_data(ListFormat, options, ("lang",)), lang=lang)
    limits.require_modest_request({"entries": word_list.entries})
    text = io.StringIO()
    rows = [("Word", "Clue"), *((entry.answer, entry.clue) for entry in word_list.entries)]
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return as_json(ReadList(word_list.entries, text.getvalue(), reworded(word_list.notices)))


def render_file(body: bytes, _run: Run) -> Reply:
    asked = from_data(Rendering, options_in(body))
    puzzles = puzzles_in(asked)
    style = Style(solution=asked.solution, key=asked.key, name_line=asked.name_line, paper=asked.paper)
    notices: list[Notice] = []
    content = render(puzzles, asked.format, style, notify=notices.append)
    name = puzzles[0].title or ("hunt" if puzzles[0].stage else puzzles[0].kind)
    return as_download(content, name + " key" * asked.solution, asked.format, notices)


def prepare_play(body: bytes, _run: Run) -> Reply:
    puzzles = puzzles_in(from_data(Puzzles, options_in(body)))
    documents = b"".join(to_json(replace(puzzle, notices=())) for puzzle in puzzles)
    return as_json(Playable(f"play#{pack(documents)}", games_of(puzzles)))
