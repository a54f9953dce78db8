"""The commands under their headings, for the lists of keys."""

from game.ui.devices.keymap import DIRECTIONS, SLOTS, Command

C = Command
GROUPS = {
    "Moving": (*DIRECTIONS, C.EXPLORE, C.TRAVEL, C.UNDO, C.LEAD, C.REST),
    "Acting": (
        C.CONFIRM, C.BACK, C.ATTACK, C.INTERACT, C.ACTIONS, C.END_TURN, C.AUTO_FIGHT, C.NEXT, C.PREVIOUS, C.MORE,
        C.LESS, C.NEXT_TAB, C.PREVIOUS_TAB, C.STUNTS, C.SHOVE, C.TRIP,
    ),
    "Looking": (
        C.LOOK, C.THREAT, C.MAP, C.SHEET, C.SPELLS, C.GROW, C.JOURNAL, C.RULES, C.ZOOM_IN, C.ZOOM_OUT,
        C.PAGE_UP, C.PAGE_DOWN,
    ),
    "The game": (C.QUICK_SAVE, C.QUICK_LOAD, C.SPEED, C.FULL_SCREEN, C.HELP),
    "The action bar": SLOTS,
}  # fmt: skip
