# Opens Postgres, Redis and SMTP on loopback, for an app that runs on the host: see docs/local-run.md.
#   docker compose -f docker-compose.yml -f docker-compose.host.yml up -d postgres redis mailpit
services:
  postgres:
    ports:
      - 127.0.0.1:5432:5432
  redis:
    ports:
      - 127.0.0.1:6379:6379
  mailpit:
    ports:
      - 127.0.0.1:1025:1025
