"""Draws the cards, chips and icon as SVG. Run `python -m draw_art` in `packaging/`.

Only plain shapes and gradients are used: QtSvg has no clipping, and text would need a font.
"""
