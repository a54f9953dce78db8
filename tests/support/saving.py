"""Steps that the tests of saving share."""

import pygame

from game.ui.screens.title.screen import Title


def playing(app):
    return app.scenes[0].state.game


def act(app, action):
    app.scenes[0].controls.act(action)
    app.step()


def restart(app):
    app.show(Title(app))
    app.step()


def close_window(player):
    player.post(pygame.WINDOWCLOSE)
    player.post(pygame.QUIT)
    player.app.step()
