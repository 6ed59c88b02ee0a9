"""What deserves a celebration: a round's moments, personal records, and badges."""

from blackjack_ui.play.badges.kinds import BadgeGroup, BadgeKind
from blackjack_ui.play.badges.moments import Moment, MomentKind
from blackjack_ui.play.badges.service import BadgeProgress, NewBadge

__all__ = ["BadgeGroup", "BadgeKind", "BadgeProgress", "Moment", "MomentKind", "NewBadge"]
