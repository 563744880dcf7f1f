"""pygame_gui elements that paint themselves on the canvas, and one focus layer for all scenes."""
