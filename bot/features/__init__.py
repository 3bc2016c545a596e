"""What plugs into the core. Each has its own screens, and any service and store that it needs."""
