"""Draws the table beside Config Connector in docs/scale.md, so that its figures stand once.

Usage: python3 scripts/plot_comparison.py > docs/comparison.svg
"""

import re
from html import escape
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs/scale.md"
HEADER = "| Measure | Config Connector | Davit |"
LEFT, WIDTH, ROW, TOP = 330, 360, 22, 44


def first_number(cell: str) -> float:
    return float(re.findall(r"\d[\d,]*(?:\.\d+)?", cell)[0].replace(",", ""))


def shares() -> list[tuple[str, float]]:
    """Davit's cost as a share of Config Connector's, by measure."""
    table = PAGE.read_text().split(HEADER)[1].split("\n\n")[0]
    rows = [line.strip("| ").split(" | ") for line in table.splitlines()[2:]]
    return [
        (name, first_number(own) / first_number(theirs)) for name, theirs, own in rows
    ]


def bar(index: int, name: str, share: float) -> str:
    top, width = TOP + index * ROW, WIDTH * share
    return (
        f'<text x="{LEFT - 8}" y="{top + 13}" text-anchor="end">{escape(name)}</text>'
        f'<rect x="{LEFT}" y="{top}" width="{WIDTH}" height="16" fill="gainsboro"/>'
        f'<rect x="{LEFT}" y="{top}" width="{width:.0f}" height="16" fill="steelblue"/>'
        f'<text x="{LEFT + width + 5:.0f}" y="{top + 13}">{share:.0%}</text>'
    )


def main() -> None:
    bars = [bar(index, *row) for index, row in enumerate(shares())]
    size = f'width="{LEFT + WIDTH + 60}" height="{TOP + len(bars) * ROW + 10}"'
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    )
    print('<rect width="100%" height="100%" fill="white"/>')
    print(
        f'<text x="{LEFT}" y="26" font-weight="bold">Davit, as a share of Config Connector</text>'
    )
    print(*bars, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
