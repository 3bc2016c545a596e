"""The bot as a process, against a simulated Discord on real sockets."""
