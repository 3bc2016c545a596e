"""Help, the rules, the tutorial, practice games and reviews."""
