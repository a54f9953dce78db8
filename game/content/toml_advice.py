"""How to mend a file that is not valid TOML. The parser says where it stopped, but seldom why."""

import re

# Each is tried on the line at which the parser stopped, with its quoted text emptied.
_BY_LINE = {
    r"^\s*```": "Delete the lines of ``` that were copied with it.",
    r"[=\[,]\s*[“”‘’„«]": 'Its quotes are curly. Text needs straight quotes: "like this".',
    r"^\s*\[+[^\]\"]*\w\s+\w[^\]]*\]+\s*$": "A heading has no spaces. Join its words with hyphens: [like-this].",
    r",\s*\}": "Delete the comma before the }.",
    r"\{[^}]*$": "Keep all from { to } on one line, or give it a heading such as [[start.choices]].",
    r'""\w': 'Inside text, write a quote as \\", or put the whole text in three quotes: """like "this" one""".',
    r"^[^{\[]*=[^{\[]*,\s*$": "Delete the comma at the end of the line.",
    r"=\s*[−–]\d": "Its minus is a dash. Type a plain hyphen: -2.",
    r"^\s*version\s*=\s*\d+\.\d+\.": 'Put it in quotes: version = "1.0.0".',
}
_BY_COMPLAINT = {  # by how that starts
    ("Cannot", "Duplicate"): "A key comes once in a table, and a table that repeats has two brackets: [[monster]].",
    ("Invalid statement", "Expected '='"): "A line is key = value, a [[table]] or a # comment. A key has no spaces.",
    ("Unescaped", "Invalid hex"): "Write a path with forward slashes.",
    ("Expected ']",): "A heading is letters, digits and hyphens between brackets: [like-this].",
    ("Unclosed",): "Close each quote and bracket, and put a comma between entries.",
    ("Illegal character",): 'Close each quote with a straight one. Text of several lines needs three: """.',
}
_MEND_A_VALUE = "Text needs straight quotes, a number has no comma or unit, and true and false have no capitals."
_LONGEST_LINE = 1000  # that is looked into


def mend_for(complaint: str, text: str) -> str:
    if "\0" in text:
        return "The file is not UTF-8 text. Save it as UTF-8."
    if twice := re.match(r"Cannot declare \('([^']*)',(?: '([^']*)')?\) twice", complaint):
        if twice[2] == "choices":
            return f"Each choice's heading has two brackets: [[{twice[1]}.choices]]."
        if twice[1] not in ("hero", "monster") and not twice[2]:
            return f"Two tables are headed [{twice[1]}]. Rename one."
    place, lines = re.search(r"at line (\d+)", complaint), text.split("\n")
    line = lines[int(place[1]) - 1] if place else lines[-1]
    if len(line) <= _LONGEST_LINE and not complaint.startswith(("Unescaped", "Invalid hex", "Illegal character")):
        bare = re.sub(r'"(?:[^"\\]|\\.)*"', '""', line).partition("#")[0]
        if mend := next((mend for pattern, mend in _BY_LINE.items() if re.search(pattern, bare)), None):
            return mend
    return next((mend for start, mend in _BY_COMPLAINT.items() if complaint.startswith(start)), _MEND_A_VALUE)
