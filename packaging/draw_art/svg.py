"""A few SVG elements as strings, and the colours that all the pictures share."""

OUTLINE = "#241c2c"
PAPER = "#fffdf7"
GOLD = "#e9b949"
DARK_GOLD = "#a87a1c"
CRIMSON = "#b81f32"
NAVY = "#20397a"


def document(width: int, height: int, *parts: str, ink: str = OUTLINE) -> str:
    """A whole file. Shapes in `currentColor` take `ink`, so one attribute recolours a suit."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" color="{ink}"'
        ' stroke-linecap="round" stroke-linejoin="round">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _paint(fill: str, stroke: str, width: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{stroke}" stroke-width="{width:g}"' if width else "")


def shape(path: str, fill: str, width: float = 1.5, stroke: str = OUTLINE) -> str:
    return f'<path d="{path}" {_paint(fill, stroke, width)}/>'


def line(path: str, stroke: str = OUTLINE, width: float = 1.3) -> str:
    return shape(path, "none", width, stroke)


def dot(
    x: float, y: float, radius: float, fill: str, width: float = 0, stroke: str = OUTLINE
) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {_paint(fill, stroke, width)}/>'


def panel(
    size: tuple[int, int],
    inset: float,
    radius: float,
    fill: str,
    width: float = 0,
    stroke: str = OUTLINE,
) -> str:
    """A rounded rectangle that lies `inset` inside a picture of this size."""
    return (
        f'<rect x="{inset:g}" y="{inset:g}" width="{size[0] - 2 * inset:g}"'
        f' height="{size[1] - 2 * inset:g}" rx="{radius:g}" {_paint(fill, stroke, width)}/>'
    )


def glow(name: str, middle: str, edge: str) -> str:
    """A radial gradient, used as the fill `url(#name)`."""
    return (
        f'<defs><radialGradient id="{name}" r="0.75"><stop offset="0" stop-color="{middle}"/>'
        f'<stop offset="1" stop-color="{edge}"/></radialGradient></defs>'
    )


def group(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:g} {y:g})"
    if turn:
        transform += f" rotate({turn:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    return group(transform, *parts)


def flipped(*parts: str) -> str:
    return group("scale(-1 1)", *parts)


def both_sides(*parts: str) -> str:
    return "".join(parts) + flipped(*parts)


def both_ends(*parts: str) -> str:
    return "".join(parts) + group("rotate(180)", *parts)


def around(count: int, *parts: str) -> str:
    """The parts repeated evenly about the origin."""
    return "".join(group(f"rotate({360 * i / count:g})", *parts) for i in range(count))
