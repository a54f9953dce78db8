"""What the play screen opens with `app.push(...)`. Each closes itself.

    sheet.PartySheet(app, game, act, aim, hero=None)
    spell_book.SpellBook(app, game, act, aim, hero=None)
    growth.Growth(app, game, act, hero=None)
    rest.RestDialog(app, game, act, travel=None)
    form.ChoiceForm(app, game, act, aim, choice)      for a choice that has blanks
    pause.PauseMenu(app, keeper, open_help)
    ending.Ending(app, game, launch, run="")          victory or defeat

`act(action)` performs and logs an action and returns its events, or lets GameError through for the overlay to show.
`aim(choice)` takes back a choice to be aimed on the map, with its blanks filled in.
`hero` is the id of the one to show first.
"""
