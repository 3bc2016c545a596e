"""The subcommands of `lockout`, one module each."""
