"""The count, for scripts and for people."""

from blackjack import Unseen


def count_json(unseen: Unseen) -> dict[str, int | float]:
    # Adding zero turns -0.0 into 0.0.
    return {"running_count": unseen.running_count, "true_count": round(unseen.true_count, 2) + 0.0}


def count_sentence(unseen: Unseen) -> str:
    return (
        f"Running count {unseen.running_count:+}, {unseen.decks:.1f} decks unseen, "
        f"true count {unseen.true_count:+.2f}."
    )
