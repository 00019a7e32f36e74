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
