"""People's names, as they type them."""

import unicodedata

# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe"}
)


def tidy_name(typed: str) -> str:
    """A name on one line, with nothing unprintable in it."""
    letters = unicodedata.normalize("NFC", typed)
    # Persian and other scripts spell with the two joiners.
    kept = (each if each.isprintable() or each in "\u200c\u200d" else " " for each in letters)
    return " ".join("".join(kept).split())


def file_name(words: str, suffix: str) -> str:
    """The words, joined by hyphens. Marks stay: Hindi and Thai write their vowels with them."""
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in words)
    return ("-".join("".join(kept).split()) or "file") + suffix


def alphabetical(name: str) -> tuple[str, str]:
    """A key that sorts É with E."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    return "".join(each for each in letters if not unicodedata.combining(each)), name
