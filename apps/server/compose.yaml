# POSTGRES_PASSWORD=... docker compose -f apps/server/compose.yaml up --build
name: census

services:
  server:
    build:
      context: ../..
      dockerfile: apps/server/Dockerfile
    environment:
      DATABASE_URL: postgres://census@database/census
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
      CENSUS_PUBLIC_URL: ${CENSUS_PUBLIC_URL:-http://localhost:8080}
      CENSUS_SYNC_INTERVAL_MINUTES: ${CENSUS_SYNC_INTERVAL_MINUTES:-60}
      CENSUS_REQUIRE_KEY: ${CENSUS_REQUIRE_KEY:-0}
      CENSUS_TRUSTED_PROXIES: ${CENSUS_TRUSTED_PROXIES:-}
      CENSUS_WEBHOOK_URL: ${CENSUS_WEBHOOK_URL:-}
      CENSUS_WEBHOOK_SECRET: ${CENSUS_WEBHOOK_SECRET:-}
    ports:
      - 127.0.0.1:8080:8080
    depends_on:
      database:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    restart: unless-stopped
    # Longer than CENSUS_SHUTDOWN_SECONDS.
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: census
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, census]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
