"""What both tables share: drawing, motion, cards, chips and the cross."""
