"""The scenes that are open, and the fade from one to the next."""

from scenes.shell.layer import Layer
from scenes.stage.canvas import Canvas
from scenes.stage.tweens import Glide, out_quad

_FADE_SECONDS = 0.18
_SHADE = 0.62


class SceneStack:
    """Only the top scene gets input and time. Input is never held up by a fade."""

    def __init__(self) -> None:
        self.scenes: list[Layer] = []
        self._fade = Glide(_FADE_SECONDS, easing=out_quad)

    @property
    def top(self) -> Layer:
        return self.scenes[-1]

    @property
    def screen(self) -> Layer:
        """The top scene, or the one that shows beneath it if it is an overlay."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    @property
    def fade_left(self) -> float:
        """The share of the picture that still belongs to the scene before."""
        return self._fade.value

    def push(self, scene: Layer) -> None:
        self._show([*self.scenes, scene])

    def replace(self, scene: Layer) -> None:
        self._show([*self.scenes[:-1], scene])

    def pop(self) -> None:
        self._show(self.scenes[:-1])
        self.top.uncovered()

    def pop_to_first(self) -> None:
        self._show(self.scenes[:1])
        self.top.uncovered()

    def advance(self, seconds: float, *, drawn_whole: bool = True) -> bool:
        """A fade waits halfway until the new scene has been `drawn_whole`."""
        waits = not drawn_whole and 0 < self.fade_left < 0.5
        # The first frame of a new scene is slow to build, and must not swallow the fade.
        fading = waits or self._fade.advance(min(seconds, _FADE_SECONDS / 4))
        controls_changed = self.top.ui.advance(seconds)
        return self.top.advance(seconds) or controls_changed or fading

    def draw(self, canvas: Canvas) -> None:
        for scene in dict.fromkeys((self.screen, self.top)):
            if scene.overlay:
                canvas.shade(_SHADE)
            canvas.written.clear()
            scene.draw(canvas)
            scene.ui.draw(canvas)

    def _show(self, scenes: list[Layer]) -> None:
        if self.scenes:
            self.top.ui.let_go()
            self.top.covered()
            self._fade.jump(1)
            self._fade.toward(0)
        self.scenes = scenes
