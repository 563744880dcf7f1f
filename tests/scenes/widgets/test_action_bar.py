from scenes.shell.scene import Scene
from scenes.stage import palette
from scenes.widgets.action_bar import ActionBar, Offer


def test_a_late_ring_is_drawn_and_costs_no_press(game):
    game.app.stack.push(Scene(game.app))
    bar, calls = ActionBar(game.scene.ui), []
    bar.offer([Offer("Call", "C", palette.CALL, lambda: calls.append(1))])
    game.wait(1)
    assert not game.step()
    bar.offer([Offer("Call", "C", palette.CALL, lambda: calls.append(1), ringed=True)])
    assert game.step()
    assert bar.buttons[0].offer.ringed
    game.tap("c")
    assert calls == [1]


def test_labels_in_a_row_are_all_of_one_size(game):
    game.app.stack.push(Scene(game.app))
    labels = "Fold", "Call $3,703.50", "Raise to $4,938"
    ActionBar(game.scene.ui).offer([Offer(label, "", palette.CALL, None) for label in labels])
    written = dict(game.look().written)
    assert len({written[label].h for label in labels}) == 1
