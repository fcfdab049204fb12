"""The room's game, played from deal.json by the rules that the guide prints."""

from collections import defaultdict


def hands_up(present):
    """The next words on the sheets that are present, by boxed words."""
    room = defaultdict(list)
    for *boxed, word in (pair for sheet in present for pair in sheet):
        room[tuple(boxed)].append(word)
    return dict(room)


def finishes(room, rng, index=(), rub_outs=0):
    """A game of fifteen words. With no hand up, the teacher has an index, or rubs a word out."""
    (start,) = rng.choices(list(room), list(map(len, room.values())))
    words, rubbed_out = [*start, rng.choice(room[start])], []
    while len(words) < 15:
        called = tuple(words[-len(start) :])
        if offered := [w for w in room.get(called, ()) if [*words, w] not in rubbed_out]:
            words.append(rng.choice(offered))
        elif called in index:
            words.append(index[called][0])
        elif len(rubbed_out) == rub_outs or len(words) == len(start):
            return False
        else:
            rubbed_out.append(words.copy())
            words.pop()
    return True
