"""A few bytes as a line to send through any chat program, such as `ROSETTA-07KQ2-M9XWD-…`.

After the word come the length, a checksum and the bytes, in Crockford's base 32. Only letters and
digits count, so line breaks, quotation marks and case don't matter, and the length tells where the
line ends among other words. The bytes are scrambled against a glance, which is no encryption.
"""

import re
import unicodedata
from hashlib import sha256, shake_128
from itertools import islice

from .errors import Malformed

LONGEST_TEXT = 20_000  # characters, of all that is pasted
_MOST_TRIES = 50  # places where the word stands
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OILU", "011V")
_LENGTH_DIGITS = 2  # so a line holds up to 1,023 bytes
_CHECK_BYTES = 4


def write(word: str, content: bytes) -> str:
    """`word` is in capitals, and tells this kind of line from any other."""
    if len(content) >= len(_DIGITS) ** _LENGTH_DIGITS:
        raise Malformed("there is too much to fit in a line")
    return "-".join([word, *re.findall(".{1,5}", _encoded(word, content))])


def read(word: str, text: str, noun: str) -> bytes:
    """The content of the first sound line in `text`. `noun` is what a refusal calls one."""
    if len(text) > LONGEST_TEXT:
        raise Malformed(f"that is over {LONGEST_TEXT:,} characters: copy only the {noun}")
    plain = _plain(text)
    fault = f"there is no {noun} in that text: one begins with {word}-"
    for found in islice(re.finditer(word, plain), _MOST_TRIES):
        digits = plain[found.end() :].translate(_LOOKALIKES)
        size = _CHECK_BYTES + _number(digits[:_LENGTH_DIGITS])
        end = _LENGTH_DIGITS + _digits_for(size)
        if len(digits) < end:
            fault = f"the {noun} is cut short, or mistyped: copy the whole line again"
            continue
        body = (_number(digits[_LENGTH_DIGITS:end]) % 256**size).to_bytes(size, "big")
        content = _scrambled(body[_CHECK_BYTES:], body[:_CHECK_BYTES])
        if _encoded(word, content) == digits[:end]:
            return content
        fault = f"the {noun} is mistyped, or has a part missing: copy the whole line again"
    raise Malformed(fault)


def is_named_in(word: str, text: str) -> bool:
    """Whether `text` seems meant to hold such a line, however damaged."""
    return word in _plain(text[:LONGEST_TEXT])


def _plain(text: str) -> str:
    return re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", text).upper())


def _encoded(word: str, content: bytes) -> str:
    check = sha256(word.encode() + content).digest()[:_CHECK_BYTES]
    body = check + _scrambled(content, check)
    length = _numeral(len(content), _LENGTH_DIGITS)
    return length + _numeral(int.from_bytes(body, "big"), _digits_for(len(body)))


def _scrambled(content: bytes, key: bytes) -> bytes:
    """Its own inverse."""
    return bytes(a ^ b for a, b in zip(content, shake_128(key).digest(len(content)), strict=True))


def _digits_for(size: int) -> int:
    return (8 * size + 4) // 5


def _numeral(number: int, digits: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(digits)))


def _number(numeral: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(numeral)))
