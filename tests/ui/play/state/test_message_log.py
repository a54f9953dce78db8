from game import narrate
from game.engine.messages.events import FightEnded, RoundBegan, Spotted, Told, Travelled
from game.ui.play.state.message_log import MessageLog

NAMES = {1: "Orc 1", 2: "Orc 2", 3: "Ore vein", 4: "Ore vein"}


def logged(*events):
    log = MessageLog()
    for event in events:
        log.add_event(event, narrate(event, NAMES.get), NAMES.get)
    return [line.text for line in log.lines]


def test_sightings_share_a_line():
    assert logged(Spotted(1), Spotted(2)) == ["Spotted: Orc 1, Orc 2."]
    assert logged(Spotted(3), Spotted(4)) == ["Spotted: Ore vein."]
    assert logged(Spotted(1), RoundBegan(1), Spotted(2)) == ["Spotted: Orc 1.", "Round 1", "Spotted: Orc 2."]


def test_a_round_in_which_nothing_happens_gives_way_to_the_end_of_the_fight():
    assert logged(RoundBegan(5), FightEnded()) == ["The fight is over."]


def test_a_makers_words_are_never_taken_for_the_logs_own():
    assert logged(Travelled("Round Tower"), FightEnded()) == ["Round Tower", "The fight is over."]
    assert logged(Told("Spotted", "a dog."), Spotted(1)) == ["Spotted: a dog.", "Spotted: Orc 1."]
