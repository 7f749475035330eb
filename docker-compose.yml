# The whole product, in production mode: see docs/deployment.md.
# For only Postgres, Redis and the inbox, with the app on the host, see docker-compose.host.yml.
name: cart-and-table

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s # Work in flight gets 25 seconds.
  env_file:
    - path: .env
      required: false
  environment:
    NODE_ENV: production
    HOST: 0.0.0.0
    PORT: 3000
    DATABASE_URL: postgres://cart_and_table:${POSTGRES_PASSWORD:-cart_and_table}@postgres/cart_and_table
    REDIS_URL: redis://:${REDIS_PASSWORD:-cart_and_table}@redis
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started # Forms work without it.

services:
  web:
    <<: *app
    command: web
    ports:
      - 127.0.0.1:${PORT:-3000}:3000 # For the TLS proxy on this host.
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - fetch('http://127.0.0.1:3000/health/ready').then(({ ok }) => process.exit(Number(!ok)))
      interval: 10s
      start_period: 30s

  worker:
    <<: *app
    command: worker
    healthcheck:
      # A worker has no port, so this reads the sign of life that it leaves in Postgres.
      test:
        - CMD
        - node
        - --eval
        - >-
          new (require('pg').Pool)({ connectionString: process.env.DATABASE_URL })
          .query("SELECT FROM mail_workers WHERE reaches_redis AND seen_at > now() - interval '20 seconds'")
          .then(({ rowCount }) => process.exit(Number(rowCount === 0)))
      interval: 30s
      start_period: 30s

  # For commands that read or write a file in this folder, such as backup, restore and import:
  #   docker compose run --rm --user "$(id -u):$(id -g)" tools backup
  tools:
    <<: *app
    profiles: [tools]
    restart: 'no'
    working_dir: /club
    volumes:
      - .:/club

  postgres:
    image: postgres:18-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: cart_and_table
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cart_and_table}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the server does not open until its first set-up is over.
      test: pg_isready --host 127.0.0.1 --username cart_and_table
      interval: 5s
      start_period: 60s

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command:
      [redis-server, --maxmemory-policy, noeviction, --requirepass, '${REDIS_PASSWORD:-cart_and_table}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-cart_and_table}
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s

  # Catches mail for a rehearsal, when SMTP_URL is smtp://mailpit:1025.
  mailpit:
    image: axllent/mailpit:v1.30
    restart: unless-stopped
    environment:
      MP_DATABASE: /data/mailpit.db
    ports:
      - 127.0.0.1:8025:8025
    volumes:
      - mailpit:/data
    healthcheck:
      test: [CMD, /mailpit, readyz]
      interval: 10s

volumes:
  postgres:
  redis:
  mailpit:
