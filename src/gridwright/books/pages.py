"""Lays a book out. Each part is typeset alone, so time and memory grow no faster than the book.

Pages refer to each other, and a puzzle may turn out to need more room than was guessed. So the book is first
laid out by arithmetic, and then typeset until its page numbers hold. Only the parts that change are done again.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gridwright.books.chapters import Chapter, puzzles_numbered
from gridwright.books.page_slots import BETWEEN, Page, PageSlots
from gridwright.books.plan import Plan
from gridwright.core.budget import Budget
from gridwright.core.errors import Notice
from gridwright.drawing.pdf import SHEETS_AT_ONCE, joined, page_count
from gridwright.drawing.typesetting import Typesetter, sheet_data, text_data
from gridwright.sheet.phrases import phrase
from gridwright.words.alphabet import language_of

Part = dict[str, Any]
MOST_PASSES = 20


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    pages: int
    reports: list[dict[str, int]]


@dataclass
class Numbers:
    """The page of each puzzle, answer and chapter, by its number, and how many pages there are."""

    pages: dict[tuple[str, int], int] = field(default_factory=dict)
    total: int = 0

    def agree(self, guessed: "Numbers") -> bool:
        return self.total == guessed.total and guessed.pages.items() <= self.pages.items()

    def running_on(self) -> list[int]:
        return [
            number for (what, number), page in self.pages.items() if what == "end" and page > self.of("puzzle", number)
        ]

    def of(self, what: str, number: int = 0) -> int:
        return self.pages.get((what, number), 0)


class Pages:
    def __init__(self, plan: Plan, chapters: Sequence[Chapter], per_page: Sequence[int], budget: Budget) -> None:
        self.plan, self.settings, self.chapters, self.budget = plan, plan.settings, chapters, budget
        self.slots = PageSlots(plan, chapters, per_page)
        self.numbers = Numbers()
        self.notices: list[Notice] = []
        self._printed: dict[bytes, Printed] = {}

    def pdf(self) -> bytes:
        for _ in range(MOST_PASSES):
            self._lay_out(_guess)
            for _ in range(MOST_PASSES):
                before = self.numbers
                parts, cramped = self._lay_out(self._typeset)
                if (loosened := self.slots.loosen(cramped)) or self.numbers.agree(before):
                    break
            if not loosened:
                break
        if not self.numbers.agree(before):
            raise RuntimeError("the page numbers did not settle")
        self.notices = [*self.slots.notices(cramped)]
        if long := self.numbers.running_on():
            text = f"{puzzles_numbered(long)}: more than one page. Fewer words or shorter clues avoid that."
            self.notices.append(Notice(text))
        return joined(parts)

    def _lay_out(self, typeset: Callable[[Part], Printed]) -> tuple[list[bytes | None], set[tuple[str, int]]]:
        """The parts, with None for a blank page, and the puzzles and answers that have too little room."""
        numbers, cramped = Numbers(), set()
        parts: list[bytes | None] = []
        for mark, part in self._parts():
            if part["part"] in ("dedication", "contents", "opener") and numbers.total % 2:
                parts.append(None)
                numbers.total += 1
            if mark:
                numbers.pages[mark] = numbers.total + 1
            printed = typeset(part | {"first": numbers.total + 1})
            for report in printed.reports:
                numbers.pages |= {
                    (what, report[what]): report["page"] for what in ("puzzle", "end", "answer") if what in report
                }
                cramped |= {(part["part"], report["cramped"])} if "cramped" in report else set()
            parts.append(printed.pdf)
            numbers.total += printed.pages
        parts += [None] * (numbers.total % 2)
        numbers.total += numbers.total % 2
        self.numbers = numbers
        return parts, cramped

    def _parts(self) -> Iterator[tuple[tuple[str, int] | None, Part]]:
        for part in self._front():
            yield None, part
        for index, chapter in enumerate(self.chapters):
            first, last = min(chapter.puzzles), max(chapter.puzzles)
            where = [self._say("answers_on_page", self.numbers.of("answer", first))] * self.settings.answers
            span = self._say("puzzle_range", first, last) if last > first else ""
            yield ("chapter", index), self._opener(chapter.heading, span, [*chapter.rules, *where])
            yield from ((None, part) for part in self._runs("puzzles", self.slots.puzzle_pages(index), chapter.heading))
        if self.settings.answers:
            yield ("answers", 0), self._opener(self._say("answers"), "", [])
            yield from ((None, part) for part in self._runs("answers", self.slots.answer_pages(), self._say("answers")))

    def _say(self, key: str, *values: object) -> str:
        return phrase(key, self.settings.lang, *values)

    def _front(self) -> Iterator[Part]:
        book = self.settings
        edition = self._say("large_print") * book.large_print
        yield {"part": "title", "subtitle": text_data(book.subtitle), "edition": edition}
        owner = book.author or book.publisher
        rights = book.copyright.splitlines() or [f"© {owner}" * bool(owner), self._say("all_rights")]
        isbn = str(book.isbn).removeprefix("ISBN").strip()
        yield {"part": "notice", "lines": _lines([*rights, book.publisher, f"ISBN {isbn}" * bool(isbn)])}
        if book.dedication:
            yield {"part": "dedication", "lines": _lines(book.dedication.splitlines())}
        yield {"part": "contents", "heading": text_data(self._say("contents")), "entries": [*self._contents()]}

    def _contents(self) -> Iterator[Part]:
        def entry(title: str, page: int, minor: bool = False) -> Part:
            return {"title": text_data(title), "page": page, "minor": minor}

        for index, chapter in enumerate(self.chapters):
            yield entry(chapter.heading, self.numbers.of("chapter", index))
            firsts = {puzzle.title: number for number, puzzle in reversed(chapter.puzzles.items()) if puzzle.title}
            for title in sorted(firsts, key=firsts.__getitem__) if len(firsts) > 1 else ():
                yield entry(title, self.numbers.of("puzzle", firsts[title]), minor=True)
        if self.settings.answers:
            yield entry(self._say("answers"), self.numbers.of("answers"))

    def _opener(self, heading: str, span: str, lines: Sequence[str]) -> Part:
        how = self._say("how_to_solve")
        return {"part": "opener", "heading": text_data(heading), "range": span, "how": how, "lines": _lines(lines)}

    def _runs(self, what: str, all_pages: Iterable[Page], running: str) -> Iterator[Part]:
        """A sheet's data is built only when its part has to be typeset."""
        other = "puzzle" if what == "answers" else "answer"
        for pages in _batches(all_pages):
            yield {
                "part": what,
                "running": text_data(running),
                "between": BETWEEN[what],
                "pages": [(slots, [(one, self.numbers.of(other, one)) for one in group]) for slots, group in pages],
            }

    def _sheet(self, part: Part, number: int, other_page: int) -> Part:
        chapter = next(chapter for chapter in self.chapters if number in chapter.puzzles)
        if part["part"] == "puzzles":
            foot = self._say("answer_on_page", other_page) * self.settings.answers
            return sheet_data(chapter.sheet(number)) | {"number": number, "foot": text_data(foot)}
        answer = chapter.answer(number)
        foot = " · ".join(filter(None, [answer.secret, answer.note]))
        return sheet_data(answer) | {"number": number, "tag": self._say("on_page", other_page), "foot": text_data(foot)}

    def _typeset(self, part: Part) -> Printed:
        book = self.settings
        data = {
            "title": text_data(book.title),
            "author": text_data(book.author),
            "running": text_data(book.title),
            "lang": language_of(book.lang),
            "trim": self.plan.trim,
            "margins": self.slots.margins(self.numbers.total),
        } | part
        key = hashlib.sha256(json.dumps(data).encode()).digest()
        if key not in self._printed:
            self.budget.report(f"Typesetting page {part['first']:,}", min(1, part["first"] / self.numbers.total))
            pages = part.get("pages", ())
            data["pages"] = [(slots, [self._sheet(part, *numbers) for numbers in group]) for slots, group in pages]
            typesetter = Typesetter("book", data, self.plan.font, self.slots.least_type)
            pdf = typesetter.output()
            self._printed[key] = Printed(pdf, page_count(pdf), typesetter.reports() if pages else [])
        return self._printed[key]


def _lines(texts: Sequence[str]) -> list[Part]:
    return [text_data(text) for text in texts if text.strip()]


def _batches(pages: Iterable[Page]) -> Iterator[list[Page]]:
    batch: list[Page] = []
    for page in pages:
        if sum(len(numbers) for _, numbers in batch) >= SHEETS_AT_ONCE:
            yield batch
            batch = []
        batch.append(page)
    yield batch


def _guess(part: Part) -> Printed:
    pages, what = part.get("pages", [((1, 1), [])]), part["part"].removesuffix("s")
    reports = [{what: one, "page": at} for at, (_, group) in enumerate(pages, part["first"]) for one, _ in group]
    return Printed(b"", len(pages), reports)
