"""Draw the hardest hands for the browser check: python .ci/hands.py DIR"""

import json
import subprocess
import sys
from pathlib import Path

NAMES = [
    "W" * 80,
    "Alexandra Konstantinopolitanskaya-Featherstonehaugh",
    "李小龍" * 9,
    "<b>&amp;",
    "שלום עולם",
    "Ж" * 40,
]


def hand(seats: int, scale: int, game: str, boards: int) -> dict[str, object]:
    """A ladder of all-ins in which most seats tie: one pot fewer than seats."""
    table = [
        {
            "seat": n,
            "name": NAMES[n % 6],
            "contributed": (7 * n + n % 2) * scale,
            "rank": 1 + (n == 4),
        }
        | ({"low_rank": 1} if game == "omaha8" and n % 3 else {})
        | ({"dead": scale} if n == 2 else {})
        for n in range(1, seats + 1)
    ]
    extras: dict[str, object] = {}
    if boards > 1:
        for seat in table:
            seat |= {"rank_2": 1, "rank_3": seat["rank"]}
        extras = {"boards": boards, "rake": [scale] * (seats - 1)}
    title = " ".join(NAMES[: seats // 2])
    return {
        "id": "x",
        "title": title,
        "profile": "wsop-live-2026",
        "game": game,
        "unit": scale,
        "button": 3,
        "seats": table,
        **extras,
    }


for seats, scale, game, boards in [
    (2, 25, "holdem", 1),
    (5, 1, "omaha8", 1),
    (10, 100, "holdem", 1),
    (10, 10**16, "omaha8", 1),
    (5, 10**16, "omaha8", 3),
]:
    figure = Path(sys.argv[1], f"{seats}-seats-{game}-{boards}.svg")
    command = [
        sys.executable,
        "-m",
        "casebooks",
        "settle",
        "-",
        "--figure",
        str(figure),
    ]
    subprocess.run(
        command,
        input=json.dumps(hand(seats, scale, game, boards)).encode(),
        capture_output=True,
        check=True,
    )
