"""What the characters feel and say. All of it follows from an onlooker's steps, so it can be no tell."""
