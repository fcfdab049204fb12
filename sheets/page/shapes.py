"""The shapes that stand for colours, each drawn in a square of side 100."""

# After the starting point, two numbers are a straight edge and six are a curve.
_OUTLINES = {
    "star": "50 102, 64 68, 102 65, 73 41, 82 4, 50 24, 18 4, 27 41, -2 65, 36 68",
    "heart": "50 4, 30 22 1 42 1 67, 1 99 40 104 50 75, 60 104 99 99 99 67, 99 42 70 22 50 4",
    "triangle": "50 96, 100 7, 0 7",
    "moon": "72 99, 30 106 8 76 8 50, 8 8 62 -16 94 20, 48 16 30 72 72 99",
    "lightning": "40 104, 82 104, 61 63, 92 63, 27 -6, 41 42, 12 42",
    "cross": "35 97, 65 97, 65 65, 97 65, 97 35, 65 35, 65 3, 35 3, 35 35, 3 35, 3 65, 35 65",
    "diamond": "50 104, 88 50, 50 -4, 12 50",
    "square": "11 11, 89 11, 89 89, 11 89",
}


def shape_points(shape: str) -> list[list[int]]:
    return [[int(n) for n in edge.split()] for edge in _OUTLINES[shape].split(",")]


def svg_path(shape: str) -> str:
    """For a screen, where y runs downward."""
    start, *edges = (
        [100 - n if i % 2 else n for i, n in enumerate(e)] for e in shape_points(shape)
    )
    moves = [("M", start), *(("L" if len(edge) == 2 else "C", edge) for edge in edges)]
    return "".join(move + " ".join(map(str, numbers)) for move, numbers in moves)
