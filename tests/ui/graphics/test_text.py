import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.graphics import text, theme

quick = settings(max_examples=60, derandomize=True, deadline=None)
anything = st.text(st.characters(), max_size=80) | st.sampled_from(["\0", "\u0301", "\ud800", "W" * 2000])


@quick
@given(anything, st.integers(40, 300))
def test_any_text_is_shortened_to_its_room(words, room):
    assert text.render(text.shorten(words, theme.BODY, 1, room), theme.BODY, 1, theme.TEXT).width <= room


@quick
@given(anything, st.integers(60, 300))
def test_wrapping_fits_the_room_and_loses_only_white_space(words, room):
    lines = text.wrap(words, theme.BODY, 1, room)
    assert all(text.width(line, theme.BODY, 1) <= room for line in lines)
    assert "".join("".join(lines).split()) == "".join(words.split())


def test_lines_break_between_words():
    room = text.width("Брян the Bold", theme.BODY, 1)
    assert text.wrap("Брян the Bold of Ælfheim\nfell", theme.BODY, 1, room) == ("Брян the Bold", "of Ælfheim", "fell")


def test_a_title_borrows_the_letters_that_its_face_lacks():
    def picture(letter):
        return pygame.image.tobytes(text.render(f"A{letter}", theme.HEADING, 1, theme.TEXT), "RGBA")

    assert len({picture(letter) for letter in "ЖЯλΩ"}) == 4  # and not four empty boxes
