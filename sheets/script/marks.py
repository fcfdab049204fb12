"""Punctuation tokens."""

SENTENCE_ENDS = frozenset(".!?。！？؟۔।॥։።។။")
QUESTION_MARKS = frozenset("?？؟")
MARKS = SENTENCE_ENDS | frozenset(",;:…，、；：،؛·፣")
