# Parlour behind Caddy, which gets a certificate by itself. Settings go in a file named .env, beside this one.
# Only DOMAIN is needed. docs/hosting.md has the rest.
name: parlour

services:
  parlour:
    build: .
    image: parlour
    restart: unless-stopped
    # Any PARLOUR_ variable in it reaches the server.
    env_file:
      - path: .env
        required: false
    environment:
      PARLOUR_PUBLIC_URL: https://${DOMAIN:?set DOMAIN in .env, as in DOMAIN=games.example.org}
      DATABASE_URL: ${POSTGRES_PASSWORD:+postgres://parlour:${POSTGRES_PASSWORD}@postgres/parlour?sslmode=disable}
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # Only with COMPOSE_PROFILES=postgres and a POSTGRES_PASSWORD.
  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, parlour]
      interval: 5s
      start_period: 30s

volumes:
  data:
  certificates:
  postgres:
