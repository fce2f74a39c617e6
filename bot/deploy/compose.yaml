# One bot on SQLite. Put DISCORD_TOKEN=... in a file named .env beside this one, then: docker compose up -d
name: arbalest

services:
  arbalest:
    build:
      context: ../..
      dockerfile: bot/deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token of the bot in .env}
      ARBALEST_WEB_PUBLIC_URL: ${ARBALEST_WEB_PUBLIC_URL:-}
    ports:
      - 127.0.0.1:8080:8080 # for a proxy on this machine
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 90s # an action may take 20 s, and its answer a minute
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
