"""Makes names comparable however they were typed. One browser runtime may lack `unicodedata`, so it has a table."""

ACCENTED = {
    "a": "àáảãạăằắẳẵặâầấẩẫậäå",
    "c": "ç",
    "d": "đð",
    "e": "èéẻẽẹêềếểễệë",
    "i": "ìíỉĩịîï",
    "n": "ñ",
    "o": "òóỏõọôồốổỗộơờớởỡợö",
    "u": "ùúủũụưừứửữựûü",
    "y": "ỳýỷỹỵÿ",
}
PLAIN = {ord(letter): plain for plain, letters in ACCENTED.items() for letter in letters}


def fold(text: str) -> str:
    """Only the letters and digits, small and bare. A combining accent is neither, so it goes too."""
    return "".join(filter(str.isalnum, text.casefold().translate(PLAIN)))


def file_stem(name: str) -> str:
    """The name as any system takes it for a file; it may be empty."""
    return "-".join(filter(None, map(fold, name.split())))[:60]
