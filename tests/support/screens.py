"""Every screen, and the way to it. A line here gets it driven by each device, and its layout checked."""

from support.shipped import ready_parties
from support.tiled import thing, things, write_map
from support.window import PadPlayer

from game.ui.devices.keymap import Command as C
from game.ui.play.scene import PlayScene
from game.ui.screens.ending.screen import Ending
from game.ui.shell.launch import Launch

# The scene's class, and the commands to give and the controls to press on the way.
FROM_THE_TITLE = [
    ("LoadMenu", "Load"),
    ("PartyChoice", "New game"),
    ("Creation", "New game", "Create a party"),
    ("Browser", "Custom dungeon"),
    ("AdventureList", "Adventures"),
    ("RulesMenu", "Rules"),
    ("SettingsMenu", "Settings"),
    ("SettingsMenu", "Settings", "Play"),
    ("SettingsMenu", "Settings", "Keys"),
    ("SettingsMenu", "Settings", "Gamepad"),
    ("Confirm", "Settings", "Reset this page"),
]
FROM_PLAY = [
    ("PauseMenu", C.BACK),
    ("SaveList", C.BACK, "Save"),
    ("LoadList", C.BACK, "Load"),
    ("SettingsScreen", C.BACK, "Settings"),
    ("RulesReader", C.BACK, "Rules"),
    ("Help", C.HELP),
    ("PartySheet", C.SHEET),
    ("SpellBook", C.SPELLS),
    ("RestDialog", C.REST),
    ("ActionList", C.ACTIONS),
    ("FullMap", C.MAP),
    ("FullMap", C.HELP, "TRAVEL"),
    ("Growth", C.HELP, "GROW"),
    ("Journal", C.JOURNAL),
]
IN_TOWN = {  # by the name of whoever is visited
    "Maud": ("Talk",),
    "Hob": ("Shop", "Sell"),
    "Bram": ("Inn",),
    "Edith": ("Temple",),
    "Garrick": ("Trainer",),
    "Ysolde": ("Recruiter",),
    "Stones": ("Shortcut",),
    "Stash": ("Stash", "Carried 0"),
}
ONLY_UNDER = {"d20": [("SpellMaker", C.SPELLS, "spell Invent a spell")]}
NAMES = (
    "Ярослава Всеволодовна Премудрая из Великого Новгорода",
    "Ἀλέξανδρος Παπαδόπουλος",
    "Þórðr Nguyễn",
    "勇者さくら",
)
HALL = ("############", "#..........#", "#..........#", "#..........#", "############")


def sit_down(app, folder, rules, *fixtures):
    """The veterans, under long and foreign names, in a hall."""
    veterans = next(party for party in ready_parties(rules) if party.id == "veterans")
    heroes = [hero.model_copy(update={"name": name}) for hero, name in zip(veterans.heroes, NAMES, strict=False)]
    path = write_map(folder, things(thing("start", 2, 2), thing("exit", 10, 2), *fixtures), rows=HALL)
    launch = Launch(path, rules, seed=1, party=heroes)
    app.show(PlayScene(app, launch, launch.start()))
    app.step()
    return app.top


def townsfolk():
    """The people are within a step of the start."""
    wares = "dagger,greatsword,mace,plate,potion-of-healing"
    errand = {"deed": "cellar", "text": "Clear out my cellar. " * 8, "thanks": "Bless you.", "gold": 9}
    return (
        thing("person", 1, 1, id=91, name="Maud", text="Mind the step."),
        thing("quest", 1, 1, name="The Cellar", target=91, **errand),
        thing("person", 2, 1, name="Hob", service="shop", items=wares, text="I could talk all day. " * 50),
        thing("person", 3, 1, name="Bram", service="inn"),
        thing("person", 1, 2, name="Edith", service="temple"),
        thing("person", 1, 3, name="Garrick", service="trainer"),
        thing("person", 2, 3, name="Ysolde", service="recruits"),
        thing("shortcut", 3, 3, name="Stones"),
        thing("stash", 6, 1),
        thing("forge", 6, 3),
    )


def call_on(player, name):
    """By the list of places."""
    player.command(C.TRAVEL)
    place = next(f"place {it.id}" for it in player.app.scenes[0].state.view.things if it.name == name)
    while isinstance(player, PadPlayer) and (gap := player.control(place).rect.y - player.focus.current.rect.y):
        player.command(C.DOWN if gap > 0 else C.UP)  # its shortest way would cross the chart, which keeps the d-pad
    player.press(place)
    for _ in range(20):
        if player.app.top.overlay:
            break
        player.wait(0.25)
    return player.app.top


def _town(player, folder, rules):
    scene = sit_down(player.app, folder, rules, *townsfolk())
    for name, (screen, *pages) in (IN_TOWN | {"Forge": ("Workplace" if rules == "d20" else "Growth",)}).items():
        assert type(call_on(player, name)).__name__ == screen
        yield screen
        for page in pages:
            player.press(page)
            yield f"{screen} ({page})"
        player.command(C.BACK)
    yield from _round_trips(player, [("Journal", C.JOURNAL)])
    progress = scene.state.game.world.progress
    progress.outcome, progress.ending = "won", "The stars go home. So do you."
    player.open(Ending(player.app, scene.state.game, scene.launch))
    player.press("Continue")
    yield "the ending's words"
    player.press("Continue")
    yield "the summary of a win"


def tour(player, folder, rules="d20"):
    """Stops at each screen, which the player opens and then leaves."""
    app = player.app
    sit_down(app, folder, rules)
    yield from _round_trips(player, FROM_PLAY + ONLY_UNDER.get(rules, []))
    yield from _town(player, folder, rules)
    fight = sit_down(app, folder, rules, thing("monster", 6, 2, name="ogre"))
    player.wait(1)
    assert fight.state.view.round
    yield "a fight"
    fight.saver.quick_save()
    fight.state.game.world.progress.outcome = "lost"
    player.open(Ending(app, fight.state.game, fight.launch))
    yield "Ending"
    player.press("Title screen")
    yield from _round_trips(player, FROM_THE_TITLE)


def _round_trips(player, routes):
    home = player.app.top
    yield type(home).__name__
    for name, *steps in routes:
        for step in steps:
            (player.press if isinstance(step, str) else player.command)(step)
        assert type(player.app.top).__name__ == name, steps
        yield f"{name} ({steps[-1]})"
        for _ in player.app.scenes[1:]:
            player.command(C.BACK)
        assert player.app.top is home, steps
