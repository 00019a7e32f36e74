"""The difficulty curve as an SVG bar chart."""

from collections.abc import Sequence
from html import escape

LEFT, TOP, BOTTOM = 48, 40, 32
STEP, HEIGHT = 18, 240
SHORT_LABEL = 3


def chart_svg(title: str, labels: Sequence[str], rates: Sequence[float]) -> str:
    longest = max(map(len, labels))
    step = STEP if longest <= SHORT_LABEL else 7 * longest
    width = max(420, LEFT + step * len(rates) + 16)
    floor = TOP + HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {floor + BOTTOM}" '
        'font-family="sans-serif" font-size="10" fill="#4A1F2E">',
        '<rect width="100%" height="100%" fill="#FFF4DC"/>',
        f'<text x="{LEFT}" y="24" font-size="14">{escape(title)}</text>',
    ]
    for percent in range(0, 101, 25):
        y = floor - HEIGHT * percent // 100
        parts.append(f'<path d="M{LEFT} {y}H{width - 16}" stroke="#4A1F2E" opacity=".2"/>')
        parts.append(f'<text x="{LEFT - 6}" y="{y + 3}" text-anchor="end">{percent}%</text>')
    for place, (label, rate) in enumerate(zip(labels, rates, strict=True)):
        x, bar = LEFT + step * place, HEIGHT * rate
        parts.append(f'<rect x="{x + 2}" y="{floor - bar:.1f}" width="{step - 4}" height="{bar:.1f}" fill="#E0412F"/>')
        parts.append(f'<text x="{x + step / 2}" y="{floor + 16}" text-anchor="middle">{escape(label)}</text>')
    return "\n".join([*parts, "</svg>\n"])
