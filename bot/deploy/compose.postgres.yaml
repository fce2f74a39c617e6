# Two bots on PostgreSQL: one serves, and the other takes over if it dies. Add POSTGRES_PASSWORD=... to .env, then:
#   docker compose -f compose.yaml -f compose.postgres.yaml up -d
services:
  arbalest:
    environment: &database
      ARBALEST_DATABASE_URL: postgres://arbalest@postgres/arbalest?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    depends_on: &after-postgres
      postgres:
        condition: service_healthy

  standby:
    extends:
      file: compose.yaml
      service: arbalest
    environment: *database
    depends_on: *after-postgres
    ports: !override
      - 127.0.0.1:8081:8080

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: arbalest
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because while it sets itself up it answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=arbalest]
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    stop_grace_period: 90s

volumes:
  postgres:
