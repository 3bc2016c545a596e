"""The rules of Lockout!: standard library only, immutable, no I/O."""
