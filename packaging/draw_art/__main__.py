"""Write every picture into the resources, or into the folder given as the argument."""

import sys
from pathlib import Path

from draw_art import avatars, backs, badges, cards, chips

RESOURCES = Path(__file__).resolve().parents[2] / "resources" / "blackjack_resources"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else RESOURCES
    pictures = {"icons/blackjack.svg": cards.icon()}
    pictures |= {f"backs/{name}.svg": draw() for name, draw in backs.DESIGNS.items()}
    pictures |= {f"avatars/{name}.svg": avatars.avatar(name) for name in avatars.FACES}
    for suit in cards.INKS:
        pictures |= {f"cards/{rank}{suit}.svg": cards.face(rank, suit) for rank in cards.RANKS}
    pictures |= {f"chips/{cents}.svg": chips.chip(cents) for cents in chips.DESIGNS}
    pictures |= badges.pictures()
    for name, text in pictures.items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
