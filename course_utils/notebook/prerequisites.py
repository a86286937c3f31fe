"""Which chapters each chapter and project builds on."""

# Under each number are the chapters whose methods it uses without teaching them again. A chapter
# that it only mentions, or whose table it reuses, is not listed. Nothing needs chapter 0.
PREREQUISITES: dict[str, dict[int, list[int]]] = {
    "chapter": {
        0: [],
        1: [],
        2: [1],
        3: [2],
        4: [3],
        5: [3, 4],
        6: [5],
        7: [5, 6],
        8: [6],
        9: [6, 8],
        10: [7, 8],
        11: [8, 9, 10],
        12: [7, 8, 10],
        13: [5, 7],
        14: [8, 9, 12],
        15: [12, 14],
        16: [8, 9, 10, 14],
        17: [5, 7, 12],
    },
    "project": {
        1: [1, 2, 3, 5, 6],
        2: [8, 9],
        3: [8, 12],
    },
}
