"""The Daily deal: ten hands that are the same for everyone on a date."""
