"""What the bot keeps, as plain values. Only `store` reads and writes them."""
