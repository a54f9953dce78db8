"""The one palette. Each colour has a name, and the character that stands for it in a text grid."""

Colour = tuple[int, int, int]

# Each ramp runs from dark to light. Its colours are named "stone1", "stone2" and so on.
RAMPS: dict[str, dict[str, int]] = {
    "ink": {"k": 0x140F1C},
    "stone": {"1": 0x2A2730, "2": 0x3D3842, "3": 0x565058, "4": 0x7A7173, "5": 0xA59B93},
    "slate": {"6": 0x1C2030, "7": 0x2C3450, "8": 0x45527A, "9": 0x6B7CA3},
    "metal": {"n": 0x737F94, "m": 0xA6B3C4, "M": 0xD6E1EA},
    "white": {"W": 0xFFFDF5},
    "bone": {"i": 0xB8A98A, "I": 0xECE2C6},
    "wood": {"d": 0x3B2620, "D": 0x633D29, "o": 0x915B36, "O": 0xC2884C},
    "moss": {"f": 0x1F3A2C, "F": 0x35683C, "g": 0x5FA044, "G": 0xA6D55E},
    "olive": {"h": 0x5A6632, "H": 0x8F9C4E},
    "teal": {"t": 0x267672, "T": 0x55BDA2},
    "water": {"u": 0x1B3260, "U": 0x2A62AE, "b": 0x459FE4, "B": 0xA6E8F7},
    "skin": {"z": 0xA15C46, "s": 0xDF976A, "S": 0xF9CFA2},
    "gold": {"x": 0xB87822, "y": 0xF0B432, "Y": 0xFFE885},
    "fire": {"e": 0xD9541E, "E": 0xFB8F2C},
    "blood": {"q": 0x521628, "r": 0x992232, "R": 0xDE3E3E, "p": 0xF2929A},
    "violet": {"j": 0x321C54, "v": 0x5F339C, "V": 0x995CE0, "P": 0xD7AAFF},
}

BY_KEY: dict[str, Colour] = {
    key: (rgb >> 16, rgb >> 8 & 255, rgb & 255) for ramp in RAMPS.values() for key, rgb in ramp.items()
}
PALETTE: dict[str, Colour] = {
    name if len(ramp) == 1 else f"{name}{step}": BY_KEY[key]
    for name, ramp in RAMPS.items()
    for step, key in enumerate(ramp, 1)
}
