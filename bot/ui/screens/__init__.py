"""Every message, as a pure function from stored facts to a Screen."""
