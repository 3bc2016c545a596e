# docker compose up --build --detach
services:
  lockout:
    build: .
    restart: unless-stopped
    environment: # Compose takes these from .env.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env, and paste your token there.}
      LOCKOUT_CONTACT: ${LOCKOUT_CONTACT:-}
      LOCKOUT_HEARTBEAT_URL: ${LOCKOUT_HEARTBEAT_URL:-}
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, lockout, status]
      interval: 1m
      start_period: 1m
    logging:
      driver: local # Unlike the default, it rotates its files.

volumes:
  data:
    name: lockout # whatever the clone's folder is called
