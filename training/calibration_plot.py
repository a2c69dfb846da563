"""The calibration plot of the deduction model."""

import numpy as np

BINS = 20
LEFT, TOP, SIDE = 64, 20, 360


def calibration_plot(said: np.ndarray, was_spy: np.ndarray) -> str:
    """For each band of stated chances, the share of those players who were spies, as SVG."""
    bands = np.minimum((said * BINS).astype(int), BINS - 1)
    points = [(said[bands == n].mean(), was_spy[bands == n].mean()) for n in np.unique(bands)]
    worst = max(abs(stated - true) for stated, true in points)
    right, bottom, middle = LEFT + SIDE, TOP + SIDE, SIDE / 2
    parts = ['<rect width="100%" height="100%" rx="12" fill="#171c27"/>']
    for percent in range(0, 101, 20):
        x, y = LEFT + SIDE * percent / 100, bottom - SIDE * percent / 100
        parts += [
            f'<path d="M{x} {TOP}V{bottom}M{LEFT} {y}H{right}" stroke="#39435a"/>',
            f'<text x="{x}" y="{bottom + 18}">{percent}%</text>',
            f'<text x="{LEFT - 6}" y="{y + 4}" text-anchor="end">{percent}%</text>',
        ]
    parts.append(
        f'<path d="M{LEFT} {bottom}L{right} {TOP}" stroke="#a6b0c3" stroke-dasharray="4"/>'
    )
    parts += [
        f'<circle cx="{LEFT + SIDE * x:.1f}" cy="{bottom - SIDE * y:.1f}" r="4" fill="#f2c14e"/>'
        for x, y in points
    ]
    parts += [
        f'<text x="{LEFT + middle}" y="{bottom + 42}">Stated chance of being a spy</text>',
        f'<text transform="translate(18 {TOP + middle}) rotate(-90)">Share who were spies</text>',
        f'<text x="{LEFT + 112}" y="{TOP + 30}">{len(said):,} held-out estimates</text>',
        f'<text x="{LEFT + 112}" y="{TOP + 50}">largest gap: {100 * worst:.1f} points</text>',
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + 28}" height="{bottom + 58}"'
        ' font-family="sans-serif" font-size="13" fill="#eef1f7" text-anchor="middle">\n'
        "<title>Calibration of the deduction model</title>\n" + "\n".join(parts) + "\n</svg>\n"
    )
