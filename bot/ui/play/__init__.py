"""The board, the table, and moves."""
