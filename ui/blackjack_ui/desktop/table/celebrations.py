"""The table's celebrations: a sound for what has just been shown and, for the best, a plaque."""

from PySide6.QtCore import QObject, QTimer

from blackjack import Step
from blackjack.events import BetPlaced, Undone
from blackjack_ui.desktop.common.badge_notice import BadgeNotice
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.widgets import announce
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.celebration_layer import CelebrationLayer
from blackjack_ui.play.badges import Moment, MomentKind
from blackjack_ui.play.sitting import Sitting


class Celebrations(QObject):
    """Steps that are shown together, as after a skip, make one sound between them."""

    def __init__(self, sitting: Sitting, felt: Felt, notice: BadgeNotice) -> None:
        super().__init__(felt)
        self._sitting, self._felt, self._notice = sitting, felt, notice
        self.layer = CelebrationLayer(felt)
        self._moments: dict[int, Moment] = {}
        self._last_to_act: int | None = None
        self._turn_passed = False
        self._shown = QTimer(self, singleShot=True, interval=0)
        self._shown.timeout.connect(self._celebrate)
        felt.step_shown.connect(self._note)

    def _note(self, step: Step) -> None:
        if any(isinstance(event, BetPlaced | Undone) for event in step.events):
            self._moments.clear()
            self._last_to_act = None
            self.layer.stop()
        for moment in self._sitting.badges.moments(step):
            earlier = self._moments.get(moment.seat, moment)
            self._moments[moment.seat] = max(moment, earlier, key=lambda each: each.kind)
        self._notice.show_badges(self._sitting.badges.earned_by(step))
        self._turn_passed = self._passes_turn(step)
        self._shown.start()

    def _passes_turn(self, step: Step) -> bool:
        """To another person. Someone who plays alone needs no telling."""
        turn, seated = step.view.turn, self._sitting.roster.seated
        people = {seat: player.id for seat, player in enumerate(seated) if not player.computer}
        if turn is None or people.get(turn.seat) in (None, self._last_to_act):
            return False
        self._last_to_act = people[turn.seat]
        return len(set(people.values())) > 1

    def _celebrate(self) -> None:
        moments, self._moments = list(self._moments.values()), {}
        if not self._felt.isVisible():
            return
        if moments:
            greatest = max(moment.kind for moment in moments)
            # A blackjack that is paid at once has had its tune.
            if greatest is not MomentKind.WIN or not self.layer.isVisible():
                speaker.play(Sound[greatest.name])
        elif self._turn_passed:
            speaker.play(Sound.TURN)
        for moment in moments:
            if moment.title:
                announce(self._felt, f"{moment.title} {moment.detail}")
        self.layer.celebrate([moment for moment in moments if moment.title])
