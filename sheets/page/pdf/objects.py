"""Adding objects to the end of a finished PDF, with a new table of where they all are."""

import struct
import zlib
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import accumulate

# A row of the cross-reference stream: a `_Kept`, a place, and an index or generation.
_ROW = struct.Struct(">BIH")
_NEVER_REUSED = 0xFFFF  # as a generation


class _Kept(IntEnum):
    NOWHERE = 0
    AT_AN_OFFSET = 1
    IN_A_STREAM = 2


class ObjectFile:
    """`body` is a PDF up to its table, and `offsets` are those of its objects, from number 1."""

    def __init__(self, body: memoryview, offsets: Iterable[int]) -> None:
        self._parts: list[bytes | memoryview] = [body]
        self._length = len(body)
        self._rows = [_ROW.pack(_Kept.NOWHERE, 0, _NEVER_REUSED)]
        self._rows += (_ROW.pack(_Kept.AT_AN_OFFSET, offset, 0) for offset in offsets)

    @property
    def next_number(self) -> int:
        return len(self._rows)

    def reserve(self) -> int:
        """A number for an object that is written later."""
        self._rows.append(b"")
        return len(self._rows) - 1

    def write(self, number: int, body: bytes) -> None:
        self._rows[number] = _ROW.pack(_Kept.AT_AN_OFFSET, self._length, 0)
        self._parts.append(b"%d 0 obj\n%b\nendobj\n" % (number, body))
        self._length += len(self._parts[-1])

    def pack(self, objects: Sequence[str]) -> None:
        """Into one compressed stream. They are numbered from `next_number`."""
        numbers = range(self.next_number, self.next_number + len(objects))
        stream, kept = numbers.stop, int(_Kept.IN_A_STREAM)
        self._rows += [_ROW.pack(kept, stream, index) for index in range(len(objects))]
        starts = accumulate(map(len, objects), initial=0)
        index = "".join([f"{n} {start} " for n, start in zip(numbers, starts, strict=False)])
        entries = f"/Type/ObjStm/N {len(objects)}/First {len(index)}"
        self.write(self.reserve(), _stream(entries, (index + "".join(objects)).encode()))

    def finished(self, trailer: str) -> bytes:
        number, start = self.reserve(), self._length
        self._rows[number] = _ROW.pack(_Kept.AT_AN_OFFSET, start, 0)
        entries = f"/Type/XRef/W[1 4 2]/Size {self.next_number}{trailer}"
        self.write(number, _stream(entries, b"".join(self._rows)))
        return b"".join([*self._parts, b"startxref\n%d\n%%%%EOF\n" % start])


def string(text: str) -> str:
    is_plain = text.isascii() and "(" not in text and ")" not in text and "\\" not in text
    return f"({text})" if is_plain else f"<feff{text.encode('utf-16-be').hex()}>"


def _stream(entries: str, content: bytes) -> bytes:
    packed = zlib.compress(content, 1)
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>".encode()
    return b"%b\nstream\n%b\nendstream" % (head, packed)
