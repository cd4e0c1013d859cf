"""A cryptogram's sheet: the text on dashes over its codes, and a table in which to note them."""

from dataclasses import replace

from gridwright.core.text import tidy
from gridwright.kinds.cryptogram.model import Cryptogram
from gridwright.sheet.model import Blank, Line, Lines, Sheet, Tile
from gridwright.sheet.parts import as_line, code_table, sheet_for
from gridwright.sheet.phrases import Phrases

say = Phrases(__file__)
MOST_IN_A_ROW = 13


def draw(cryptogram: Cryptogram, solved: bool) -> Sheet:
    assert cryptogram.secret
    cipher, secret = cryptogram.cipher, cryptogram.secret
    twins = {letter: (number,) for number, letter in enumerate(sorted(cipher, key=cipher.__getitem__))}
    shown = {letter: letter if solved or letter in cryptogram.given else "" for letter in cipher}

    def tile(letter: str) -> Tile | str:
        if letter not in cipher:
            return letter
        return Tile(shown[letter], entered=letter not in cryptogram.given, number=cipher[letter], twin=twins[letter])

    text = Line(as_line(secret.text, secret.letters, cryptogram.lang, map(tile, secret.letters)))
    blanks = [Blank(shown[one], cipher[one]) for one in sorted(cipher, key=lambda one: (len(cipher[one]), cipher[one]))]
    table = code_table(blanks, MOST_IN_A_ROW)
    codes = "".join(cipher.values())
    rules = ["rules_numbers" if codes.isdigit() else "rules_letters" if codes[0].isalpha() else "rules_symbols"]
    blocks = Lines((text,)), table
    sheet = sheet_for(cryptogram, solved, say, *blocks, game="cipher", rules=rules, difficulty=cryptogram.difficulty)
    return replace(sheet, byline=cryptogram.author and say("said_by", cryptogram.lang, tidy(cryptogram.author)))
