"""The computer player: a seat's view in, an action out."""
