"""Chooses among a text's layouts by how much their answers look like answers."""

from collections.abc import Callable
from dataclasses import replace

from gridwright.core.errors import InputError, Notice, named
from gridwright.core.text import quoted
from gridwright.words.lists.fields import first_form
from gridwright.words.lists.layouts import Layout, layouts_of
from gridwright.words.lists.likeness import likeness, mean
from gridwright.words.lists.model import Entry, Row, WordList
from gridwright.words.lists.text import Lines

SAMPLE_LINES, SAMPLE_LENGTH = 200, 2_000
PLAINLY = 0.12  # better by this much; less comes about by chance in a short list
Reading = Callable[[list[Row], str], WordList]  # from rows and their CSV delimiter


def best_reading(lines: Lines, stated: str | None, read: Reading) -> WordList:
    """The first layout stands unless another is plainly better. Two that are, and disagree, need the user's word."""
    sample = [line[:SAMPLE_LENGTH] for line in lines.texts[:SAMPLE_LINES]]

    def as_laid_out(layout: Layout, texts: list[str]) -> WordList:
        rows, joint = layout.split(texts)
        return read([replace(row, marked=True) if row.line in lines.marked else row for row in rows], joint)

    others = layouts_of(sample if any(map(str.strip, sample)) else lines.texts, stated)
    whole = as_laid_out(next(others), lines.texts)
    if (to_beat := _score(whole.entries[:SAMPLE_LINES], sample) + PLAINLY) > 1:
        return whole
    rivals = {}
    for layout in others:
        try:
            entries = as_laid_out(layout, sample).entries
        except InputError:
            continue
        if (score := _score(entries, sample)) >= to_beat:
            rivals[layout] = score, entries
    if not rivals:
        return whole
    best, *rest = sorted(rivals, key=lambda layout: -rivals[layout][0])
    for other in (other for other in rest if rivals[other][0] > rivals[best][0] - PLAINLY / 2):
        if not _answers(rivals[other][1]) >= _answers(rivals[best][1]):
            raise InputError(
                f"it may hold {best.description}, or {other.description}. Add {best.option} or {other.option}."
            )
    chosen = as_laid_out(best, lines.texts)
    text = f"Read it as {best.description}, starting with {quoted(chosen[0].answer)}. If that is wrong, use"
    return replace(chosen, notices=(Notice(f"{text} {named('delimiter')}."), *chosen.notices))


def _answers(entries: tuple[Entry, ...]) -> set[str]:
    return {first_form(entry).answer for entry in entries}


def _score(entries: tuple[Entry, ...], lines: list[str]) -> float:
    """Answers count, and so do having a clue for all or for none, and leaving little unread."""
    if len(entries) < 2:  # one long line may hold them all
        return 0.5 * len(entries)
    clued = mean(bool(entry.clue) for entry in entries)
    cut = map(first_form, entries)
    answers = mean(likeness(one.answer) * (1 if one is whole else 0.8) for one, whole in zip(cut, entries, strict=True))
    read, written = (sum(map(str.isalnum, "".join(texts))) for texts in ([e.answer + e.clue for e in entries], lines))
    # Many entries with clues leave only spare columns unread.
    unread = 0 if clued == 1 and 2 * len(entries) >= sum(map(bool, lines)) else max(0, 1 - read / max(1, written))
    return answers - 0.6 * min(clued, 1 - clued) - 0.3 * unread
