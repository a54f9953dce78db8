"""An adventure the size of a full campaign: ten maps, 45 fights, 30 conversations, a dozen choices, three endings."""

from support.adventures import MANIFEST, draw_map, write_files

_DRAWING = """
##########################
#.P..#.1..#.2..#.3..#.5..#
#@...+....A....T....B...>#
#<.Q.#.c..#.R..#.4..#....#
##########################
"""
_CHAT = """
[again]
after = "met-{name}"
text = "You again."
choices = [{{ say = "News?", to = "news" }}, {{ say = "A drink.", takes = "gold:1" }}]
[start]
text = "Hello."
deed = "met-{name}"
choices = [{{ say = "News?", to = "news" }}, {{ say = "Pay us.", dc = 12, once = true, gives = "gold:5" }}]
[news]
text = "Here is the way on."
deed = "told-{name}"
"""
_CHOICE = """
[kind]
after = "kind-{name}"
text = "Thank you."
[cruel]
after = "cruel-{name}"
text = "Go."
[start]
text = "Choose."
choices = [
  {{ say = "Mercy.", deed = "kind-{name}, chose-{name}" }},
  {{ say = "None.", deed = "cruel-{name}, chose-{name}" }},
]
"""


def long_story(folder, maps=10):
    files = {"adventure.toml": MANIFEST, "d20/gear.toml": '[seal]\nname = "Seal"'}
    names = ["village", *(f"map{number}" for number in range(1, maps))]
    for number, name in enumerate(names):
        files |= {f"dialogue/{mark}{number}.toml": _CHAT.format(name=f"{mark}{number}") for mark in "pq"}
        files[f"dialogue/r{number}.toml"] = _CHOICE.format(name=f"r{number}")
        if number in (1, 2):
            files[f"dialogue/q{number}.toml"] = _CHOICE.format(name=f"q{number}")
        giver = {"class": "person", "name": "Giver", "dialogue": f"p{number}"}
        legend = {
            "P": [giver, {"class": "quest", "target": "Giver", "wants": "seal", "done": f"paid{number}", "gold": 10}],
            "Q": {"class": "person", "dialogue": f"q{number}"},
            "R": {"class": "person", "dialogue": f"r{number}"},
            "c": {"class": "chest", "items": "seal", "gold": 5},
            "A": {"class": "door", "after": f"told-p{number}, paid{number}"},
            "T": {"class": "trigger", "deed": f"ambush{number}"},
            "B": {"class": "door", "after": f"chose-r{number}, guard{number}"},
            **{mark: {"kind": "goblin", "drops": "gold:2"} for mark in "125"},
            "3": {"kind": "goblin", "deed": f"guard{number}"},
            "4": {"kind": "goblin", "after": f"ambush{number}"} if number % 2 else [],
            "<": {"class": "exit", "back": "true"} if number else [],
        }
        kind, cruel = (", ".join(f"{way}-r{one}" for one in range(0, maps, 2)) for way in ("kind", "cruel"))
        endings = [{"after": f"{kind}, kind-q2"}, {"after": f"{cruel}, cruel-q1"}, {}]
        legend[">"] = {"class": "exit", "to": f"{names[number + 1]}.tmx"} if name != names[-1] else {"class": "exit"}
        drawing = _DRAWING
        if name == names[-1]:
            drawing = drawing.replace("#....#\n#####", "#XY..#\n#####")
            legend |= {mark: {"class": "exit"} | ending for mark, ending in zip("XY", endings, strict=False)}
        draw_map(folder, f"{name}.tmx", drawing, legend)
    return write_files(folder, files)
