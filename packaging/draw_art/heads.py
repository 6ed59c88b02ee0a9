"""The heads of the court figures: faces, hair, crowns and caps. They look a little to the left."""

from draw_art.svg import CRIMSON, DARK_GOLD, GOLD, PAPER, both_sides, dot, line, placed, shape

SKIN = "#fbe0c4"
_SHADE = "#efbf9c"
_STRAND = "#4a3423"


def _eye(x: float, width: float, lashes: bool) -> str:
    return placed(
        x,
        0,
        shape(f"M{-width} 0Q0-5.5 {width} 0Q0 4 {-width} 0Z", "#ffffff", 0.6),
        dot(-1, -0.4, 2.4, "#27365e"),
        dot(-1.7, -1.2, 0.7, "#ffffff"),
        line(f"M{-width - 0.5} 0Q0-5.8 {width + 1} 0", width=1.9 if lashes else 1.4),
    )


def _face(feminine: bool) -> str:
    jaw = (
        "C-23 14-12 29-3 30C8 30 23 16 23-4" if feminine else "C-24 18-14 31-3 31C12 31 24 18 24-4"
    )
    brows = "M-19-8Q-13-13-7-8M2-8Q10-14 17-7" if feminine else "M-19-7Q-13-11-7-7M2-7Q10-12 18-6"
    return "".join(
        (
            shape("M-11 20V44H13V18Z", _SHADE),
            shape(f"M-22-24L-23-4{jaw}L22-24Z", SKIN),
            dot(-15, 11, 4.5, "#f7c1ac"),
            dot(12, 11, 5.5, "#f7c1ac"),
            _eye(-12.5, 5, feminine),
            _eye(9, 6, feminine),
            line(brows, _STRAND, 1.2 if feminine else 2.2),
            line("M-5-4C-5 3-8 7-8 10Q-5 13-1 11", "#8a5238", 1.2),
            shape(
                "M-9 19Q-6 16-3.5 17.5Q-1 16 4 18.5Q-3 25-9 19Z",
                CRIMSON if feminine else "#d9826f",
                0,
            ),
            line("M-9.5 18.8Q-3 20.8 4.5 18.3", "#6d1121", 0.9),
        )
    )


def _curls(hair: str, *centres: tuple[float, float]) -> str:
    spiral = line("M-3.5 1A3.5 3.5 0 1 1 1 3A2 2 0 0 1 0-1", _STRAND, 0.9)
    return "".join(placed(x, y, dot(0, 0, 7, hair, 1.3), spiral) for x, y in centres)


def king(hair: str, velvet: str, style: int) -> str:
    beard = (
        "C22 34 8 46-3 56C-14 46-23 34-23 6",
        "C25 32 18 46 8 54L-3 44L-13 54C-22 44-25 32-23 6",
        "C26 36 12 47-3 47C-16 47-25 34-23 6",
        "C22 26 12 34 6 38L-3 52L-11 38C-16 34-22 26-23 6",
    )[style]
    points = (
        "M-26-22L-36-54L-21-39L-16-58L-7-40L0-60L7-40L16-58L21-39L36-54L26-22Z"
        if style % 2
        else "M-26-22L-35-53Q-24-36-17-40Q-6-40 0-60Q6-40 17-40Q24-36 35-53L26-22Z"
    )
    return "".join(
        (
            shape("M-25-22C-36-6-32 10-36 24H38C34 10 38-6 26-22Z", hair),
            both_sides(line("M27-14C32 0 28 10 32 20", _STRAND, 0.8)),
            _curls(hair, (-32, 25), (34, 25), (24, 30)),
            _face(feminine=False),
            shape(f"M24 4{beard}C-19 14-16 20-11 22Q-3 28 7 22C14 20 20 14 24 4Z", hair),
            line(
                "M-3 30V40M-10 28Q-11 34-8 39M4 28Q6 34 3 39M-17 23Q-17 30-14 34M13 23Q13 30 10 34",
                _STRAND,
                0.8,
            ),
            placed(-3.5, 14, both_sides(shape("M0 0C6-3 9 4 18 1C15 9 5 7 0 3Z", hair, 1))),
            shape("M-27-26C-34-60 34-60 27-26Z", velvet),
            shape(points, GOLD),
            both_sides(dot(35, -54, 3.2, PAPER, 1.1), dot(17, -33, 2.2, velvet, 0.8)),
            dot(0, -60, 3.6, PAPER, 1.1),
            shape("M0-45L4-38L0-31L-4-38Z", velvet, 0.9),
            shape("M-28-27Q0-32 28-27L27-17Q0-22-27-17Z", PAPER),
            *(shape(f"M{x} -27l1.8 5h-3.6Z", "#241c2c", 0) for x in range(-20, 21, 10)),
        )
    )


def queen(hair: str, velvet: str, style: int) -> str:
    tiara = (
        "M-23-24L-30-46L-17-36L-13-52L-6-38L0-57L6-38L13-52L17-36L30-46L23-24Q0-32-23-24Z"
        if style % 2
        else "M-23-24L-30-46Q-20-48-16-36Q-14-50 0-57Q14-50 16-36Q20-48 30-46L23-24Q0-32-23-24Z"
    )
    tresses = (
        _curls(hair, (-29, 14), (31, 14), (-30, 26), (32, 26), (-26, 37), (28, 37))
        if style in (1, 2)
        else both_sides(
            shape("M22-6C34 4 26 16 34 26C40 36 32 46 24 46C28 38 16 32 19 20Z", hair),
            line("M25 6C28 16 23 20 29 29Q33 36 29 41", _STRAND, 0.8),
        )
    )
    return "".join(
        (
            shape("M-24-32C-42-14-38 20-47 42H47C38 20 42-14 24-32Z", velvet),
            both_sides(line("M27-24C38-6 35 20 42 40", GOLD, 2)),
            shape("M-24-24C-34-6-28 14-26 32H28C30 14 35-6 24-24Z", hair),
            tresses,
            _face(feminine=True),
            shape(
                "M-3-23C-8-14-18-13-24 3C-33-14-26-34 0-34C26-34 34-14 25 4C19-13 5-14-3-23Z", hair
            ),
            line("M-9-24Q-22-20-25-8M4-24Q22-20 26-7", _STRAND, 0.8),
            dot(23, 13, 2.6, PAPER, 0.9),
            dot(-22, 13, 2.2, PAPER, 0.9),
            shape(tiara, GOLD),
            line("M-23-29Q0-37 23-29", DARK_GOLD),
            both_sides(dot(30, -47, 2.8, PAPER, 1), dot(22, -37, 1.8, velvet)),
            dot(0, -58, 3.2, PAPER, 1),
            shape("M0-48L4-42L0-35L-4-42Z", velvet, 0.9),
        )
    )


def jack(hair: str, velvet: str, style: int) -> str:
    cap = (
        "M-26-20C-48-28-38-48-10-50C16-54 46-42 38-28Q34-22 26-18Z"
        if style % 2
        else "M-26-20L-34-46Q-22-42-15-52Q-2-46 6-53Q16-44 32-47L27-18Z"
    )
    moustache = placed(-3.5, 14.5, both_sides(shape("M1 0Q7-1 13-1Q8 5 1 2Z", hair, 0.7)))
    return "".join(
        (
            shape("M-25-22C-34-8-33 8-33 18Q-30 28-16 25H20Q33 29 36 18C35 8 36-8 26-22Z", hair),
            both_sides(line("M27-12Q31 4 29 19", _STRAND, 0.8)),
            _curls(hair, (-29, 20), (31, 20)) if style < 2 else "",
            _face(feminine=False),
            moustache if style in (0, 3) else "",
            shape("M-25-20L-24-6Q-20-13-14-15Q-4-11 4-16Q16-15 25-3L26-20Z", hair, 1.2),
            shape(cap, velvet),
            line("M-15-26L-20-41M-2-28L-3-44M12-27L15-42", GOLD, 1.6),
            shape("M-27-27Q0-33 28-25L27-16Q0-24-26-18Z", GOLD),
            shape(
                "M16-26C10-48 26-66 52-60C44-57 47-53 41-50C43-44 35-43 35-38C30-36 28-28 16-26Z",
                PAPER,
                1.2,
            ),
            line("M17-27Q24-52 46-59M23-41L31-41M28-48L37-49M23-42L22-50", DARK_GOLD, 0.9),
            dot(16, -24, 4.5, CRIMSON, 1.2),
        )
    )
