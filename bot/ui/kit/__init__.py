"""How any interaction is answered."""
