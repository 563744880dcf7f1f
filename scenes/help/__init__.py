"""How to play, in pictured pages."""
