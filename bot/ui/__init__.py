"""What Discord shows, and how it gets there."""
