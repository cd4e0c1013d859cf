"""Reads a list of answers and clues from whatever file it was saved in.

    file -> rows -> entries -> answers

`reader` picks the source of rows: a `workbook`, a `document` (Markdown, HTML or Word), JSON `records`, `anki`'s export,
or `text`. Plain text declares nothing, so once its `outline` and `markers` are gone, `weighing` tries the `layouts`
that it might have. `body` passes over titles and `asides`, `table` finds the columns, and `fields` tidies each answer
and clue.
"""
