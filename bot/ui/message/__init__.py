"""One message: described without Discord, then turned into what Discord takes."""
