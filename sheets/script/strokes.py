"""How many strokes a traditional Chinese character has.

Big5 lists its common characters by their strokes, and then its rarer ones likewise, so it is enough
to know where each count begins.
"""

from bisect import bisect

UNCOUNTED = 99  # strokes, which is more than any character has
# The first character with at least 1 stroke, with at least 2, and so on.
_COMMON = "一丁三丑丙丞串並亭乘乾傢亂僧億儒優叢儳嚷儷儼囌囑廳灤纜豔爨鸞籲籲"
_RARER = "乂乂万丏丱伎佖丳俍倞乿傛亃僦僿儜儦儱儴匷儺亹儽囓囔圞灨戇爩癵灩灪麤"


def strokes_of(character: str) -> int:
    """
    >>> [strokes_of(each) for each in "人狗貓"]
    [2, 8, 16]
    """
    code = _in_big5(character)
    firsts = _RARER if code >= _in_big5(_RARER[0]) else _COMMON
    return bisect(firsts, code, key=_in_big5) or UNCOUNTED


def _in_big5(character: str) -> bytes:
    return character.encode("big5", "ignore")
