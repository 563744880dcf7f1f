"""The Circuit: eight rooms, three stars in each, and a profile's way through them."""
