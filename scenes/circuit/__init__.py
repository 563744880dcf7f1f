"""The Circuit: its route, a room's lesson, the review of a visit, the prizes and the ending."""
