def test_a_click_beside_the_menu_leaves_its_row_lit(game):
    game.press("down")
    lit = game.scene.ui.focused
    game.click_at((700, 40))
    assert lit is not None
    assert game.scene.ui.focused is lit
