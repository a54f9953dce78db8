import pytest
from support.adventures import HERO, adventure, draw_map, named, say, use, walk

from game import Attack, Buy, Cast, Game, GameError, Interact, Move, Reply, WalkAway, check
from game.content.adventures.finding import lent_catalog

SEXTON = """
    [again]
    after = "returned"
    text = "Hear it ring!"

    [start]
    text = "Will you go down?"
    choices = [
      { say = "We will.", deed = "promised" },
      { say = "Here it is.", after = "has:bell", takes = "bell", gives = "gold:20", deed = "returned", to = "thanks" },
      { say = "Pay us first.", dc = 14, to = "pays", fail = "refuses", deed = "haggled" },
      { say = "Take this.", takes = "gold:1000" },
      { say = "A hint?", once = true, to = "start" },
    ]

    [thanks]
    text = "Bless you."

    [pays]
    text = "Very well."
    gives = "gold:5"

    [refuses]
    speaker = "His wife"
    text = "Not a penny."
"""
TROLL = """
    [yields]
    after = "in:fight"
    text = "Mercy!"
    choices = [{ say = "Go, then.", peace = true }]

    [start]
    text = "Toll."
    choices = [
      { say = "Here.", peace = true, deed = "paid" },
      { say = "Never.", to = "roars" },
      { say = "Come with us.", joins = true },
    ]

    [roars]
    text = "Then die."
    fight = true
"""
FILES = {"dialogue/sexton.toml": SEXTON, "dialogue/troll.toml": TROLL, "d20/gear.toml": '[bell]\nname = "Bell"\n'}
PERSON = {"class": "person", "name": "Sexton", "dialogue": "sexton"}
BELL = {"class": "chest", "items": "bell"}
BAND = {
    "T": {"kind": "orc", "name": "Troll", "dialogue": "troll", "band": "bridge", "deed": "troll-down"},
    "g": {"kind": "goblin", "band": "bridge"},
}
BRIDGE = "##########\n#@..######\n#....T.g>#\n##########"
both = pytest.mark.parametrize("rules", ["d20", "3d6"])


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return adventure(tmp_path_factory.mktemp("bell"), files=FILES)


@pytest.fixture
def room(content):
    def start(legend, drawing="#######\n#P.C..#\n#@...>#\n#######", rules="d20"):
        return Game.drawn(drawing, legend, party=HERO[rules], rules=rules, seed=2, adventure=content)

    return start


@both
def test_the_sexton_gets_his_bell(room, rules):
    game = room({"P": PERSON, "C": BELL}, rules=rules)
    assert game.view().conversation is None
    use(game, "Sexton")
    talk = game.view().conversation
    assert (talk.speaker, talk.text) == ("Sexton", "Will you go down?")
    assert talk.replies == ("We will.", "Pay us first.", "Take this.", "A hint?")
    assert {Reply(0), Reply(1), Reply(3), WalkAway()} <= set(game.legal_actions())
    say(game, "We will.")
    assert (game.view().conversation, game.view().deeds) == (None, ("promised",))

    use(game, "Chest")
    use(game, "Sexton")
    before = game.view().gold
    say(game, "Here it is.")
    view = game.view()
    assert (view.conversation.text, view.conversation.replies) == ("Bless you.", ())
    assert "Bell" not in [item.name for item in view.heroes[0].items]
    assert view.gold - before == pytest.approx(20 if rules == "d20" else 1)  # 20 times 5 silver
    game.perform(Interact(named(game, "Sexton").id))
    assert game.view().conversation.text == "Hear it ring!"


@pytest.mark.parametrize(
    ("rules", "chance", "enough", "too_few"),
    [("d20", 7 / 20, (14,), (13,)), ("3d6", 81 / 216, (4, 4, 4), (4, 4, 3))],  # DC 14 is 12 on three dice
)
def test_a_roll_shows_its_odds_and_only_success_has_consequences(room, rules, chance, enough, too_few):
    for faces, speaker, deeds in ((enough, "Sexton", ("haggled",)), (too_few, "His wife", ())):
        game = room({"P": PERSON, "C": BELL}, rules=rules)
        use(game, "Sexton")
        assert float(game.preview(Reply(1)).forecasts[0].odds.hit) == pytest.approx(chance)
        game.script_dice(*faces)
        game.perform(Reply(1))
        assert (game.view().conversation.speaker, game.view().deeds) == (speaker, deeds)


def test_what_cannot_be_said_is_refused_and_changes_nothing(room):
    game = room({"P": PERSON, "C": BELL})
    with pytest.raises(GameError, match="Nobody is talking"):
        game.perform(Reply(0))
    use(game, "Sexton")
    before = game.digest()
    for action, reason in ((Reply(2), "It costs"), (Reply(4), "0 to 3"), (Reply(-1), "0 to 3"), (Move((0, 0)), "")):
        with pytest.raises(GameError, match=reason or None):
            game.perform(action)
    assert game.digest() == before
    say(game, "A hint?")
    assert "A hint?" not in game.view().conversation.replies
    game.perform(Move((2, 2)))
    assert game.view().conversation is None


@both
def test_a_band_that_talks_keeps_the_peace_and_makes_way_once_it_is_paid(room, rules):
    game = room(BAND, BRIDGE, rules)
    walk(game, (4, 2))
    assert not game.view().round and named(game, "Goblin").peaceful
    assert game.preview(Move((6, 2))).why_not
    use(game, "Troll")
    say(game, "Here.")
    walk(game, (8, 2))
    assert (game.outcome, game.view().deeds) == ("won", ("paid",))


@both
@pytest.mark.parametrize("leaving", [WalkAway(), Move((1, 2))])
def test_talk_starts_a_fight_once_its_last_line_is_read_and_can_end_it(room, rules, leaving):
    game = room(BAND, BRIDGE, rules)
    walk(game, (2, 2))
    use(game, "Troll")
    say(game, "Never.")
    assert not game.view().round and game.view().conversation.text == "Then die."
    game.perform(leaving)
    assert game.view().round and not named(game, "Troll").peaceful
    game.perform(Interact(named(game, "Troll").id))
    say(game, "Go, then.")
    assert not game.view().round and all(one.peaceful for one in game.view().creatures if not one.hero)


def test_an_attack_breaks_the_peace_after_a_warning(room):
    game = room(BAND, BRIDGE)
    walk(game, (4, 2))
    blow = Attack(named(game, "Troll").id)
    assert "start a fight" in game.preview(blow).confirm
    game.script_dice(1)
    game.perform(blow)
    assert game.view().round and not named(game, "Goblin").peaceful


def test_an_ambush_waits_until_its_triggers_words_are_read(room):
    legend = {
        "T": {"class": "trigger", "dialogue": "sexton", "deed": "sprung"},
        "g": {"kind": "goblin", "after": "sprung"},
    }
    game = room(legend, "#######\n#@T.g>#\n#######")
    game.perform(Move((3, 1)))
    assert game.view().conversation and not game.view().round and game.view().heroes[0].square == (2, 1)
    say(game, "We will.")
    assert game.view().round


@both
def test_a_follower_comes_to_the_next_map_survives_a_fall_and_leaves_at_its_until(tmp_path, rules):
    pig = {"weight": 1, "ac": 1, "name": "Pig", "dialogue": "troll", "deed": "pig-hurt", "until": "home"}
    adventure(tmp_path, "######\n#@p.E#\n######", {"p": pig, "E": {"class": "exit", "to": "sty.tmx"}}, FILES)
    legend = {"T": {"class": "trigger", "after": "with:pig", "deed": "home"}}
    draw_map(tmp_path, "sty.tmx", "#########\n#.@...T>#\n#########", legend)
    game = Game.start(tmp_path, rules, 1, HERO[rules])
    use(game, "Pig")
    say(game, "Come with us.")
    walk(game, (4, 1))
    assert named(game, "Pig").friendly
    with game.world as world:
        world.rules.health.knock_out(world, world.creatures[named(game, "Pig").id])
    walk(game, (4, 1))
    assert not named(game, "Pig").down and game.view().deeds == ("pig-hurt",)
    walk(game, (6, 1))
    assert named(game, "Pig") is None and "home" in game.view().deeds


@both
def test_a_quest_takes_what_it_wants(room, rules):
    quest = {"class": "quest", "name": "Two bells", "target": "P", "wants": "bell, bell", "done": "paid", "gold": 20}
    legend = {
        "P": [{"class": "person", "name": "Sexton"}, quest],
        "C": BELL | {"name": "One"},
        "K": BELL | {"name": "Two"},
    }
    game = room(legend, "#######\n#P.CK.#\n#@...>#\n#######", rules)
    states = []
    for name in ("Sexton", "One", "Sexton", "Two", "Sexton"):
        use(game, name)
        states.append(game.view().quests[0].state)
    assert states == ["open", "open", "open", "ready", "done"] and game.view().deeds == ("paid",)
    assert "Bell" not in [item.name for item in game.view().heroes[0].items]


def test_a_shop_has_its_own_wares_and_prices_and_never_buys_dearer_than_it_sells(content):
    shop = {"class": "person", "name": "Pedlar", "service": "shop", "items": "bell = 40, plate=1"}
    party = [{"classes": {"fighter": 1}, "gold": 41}]
    game = Game.drawn("#####\n#P@>#\n#####", {"P": shop}, party=party, adventure=content)
    pedlar = named(game, "Pedlar").id
    for ware, left in (("bell", 1), ("plate", 0)):
        game.perform(Buy(pedlar, ware))
        assert game.view().gold == left
    game.perform(
        next(
            offer.choice.action
            for offer in game.offers(pedlar)
            if offer.choice.family == "sell" and not offer.choice.why_not
        )
    )
    assert game.view().gold == 1


def test_a_charmed_monster_does_its_deed_and_gives_up_what_is_needed_unless_it_is_warded(tmp_path):
    adventure(tmp_path, files=FILES | {"traits.toml": '[wilful]\nname = "Wilful"\nwards = ["charmed"]\n'})
    orc, party = {"kind": "orc", "deed": "won", "drops": "bell", "asleep": True}, [{"classes": {"spellcaster": 5}}]
    game, warded = (
        Game.drawn("#########\n#@....o>#\n#########", {"o": orc | more}, party=party, adventure=tmp_path)
        for more in ({}, {"traits": "wilful"})
    )
    charm = Cast("charm", named(game, "Orc").id, option="stay")
    assert "can't be charmed" in warded.preview(charm.but(target=named(warded, "Orc").id)).why_not
    game.script_dice(20, 1)
    game.perform(charm)
    assert game.view().deeds == ("won", "all:won") and "Bell" in [item.name for item in game.view().heroes[0].items]


def test_a_boss_that_falls_at_one_blow_still_does_its_phases_deed(tmp_path):
    phase = '[king]\nphase = { below = 0.5, becomes = "soldier", deed = "second" }\n'
    adventure(tmp_path, files={"behaviours.toml": phase})
    king = {"weight": 1, "ac": 1, "behaviour": "king", "asleep": True}
    game = Game.drawn("#####\n#@k>#\n#####", {"k": king}, party=HERO["3d6"], rules="3d6", adventure=tmp_path)
    while not game.view().tally.get("Monsters defeated"):
        game.perform(game.suggest())
    assert game.view().deeds == ("second",)


@pytest.mark.parametrize(("dc", "ok"), [(20, True), (21, False)])
def test_the_only_way_on_needs_a_roll_that_anyone_can_make(tmp_path, dc, ok):
    talk = f'[a]\ntext = "Hm."\nchoices = [{{ say = "Please.", dc = {dc}, deed = "open", gives = "dagger*2" }}]'
    legend = {"P": {"class": "person", "dialogue": "a"}, "D": {"class": "door", "after": "open"}}
    adventure(tmp_path, "########\n#P..#..#\n#@..D.>#\n########", legend, {"dialogue/a.toml": talk})
    assert check(tmp_path).ok == ok


def test_an_adventures_dialogue_gains_no_line_from_one_of_ours_with_its_name(tmp_path):
    adventure(tmp_path, files={"dialogue/tinker.toml": '[hello]\ntext = "Pots!"\n'})
    assert list(lent_catalog(tmp_path).dialogues["tinker"]) == ["hello"]
