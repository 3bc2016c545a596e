"""Its use cases, each one transaction."""
