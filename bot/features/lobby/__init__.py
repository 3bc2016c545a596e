"""Where a server finds games and sees them."""
