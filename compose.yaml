# See docs/operators/docker.md. Settings come from .env, and COMPOSE_PROFILES there adds the others.
name: werewolf

services:
  bot:
    build: .
    env_file: .env
    environment:
      # Where Caddy and the health check look for it.
      LISTEN_HOST: 0.0.0.0
      PORT: 8080
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    restart: unless-stopped
    # It finishes its work in hand within 10 seconds.
    stop_grace_period: 15s

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: werewolf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, werewolf]
      interval: 5s
      retries: 20
    restart: unless-stopped

  caddy:
    profiles: [caddy]
    image: caddy:2
    command: [caddy, reverse-proxy, --from, "${WEBAPP_URL:-}", --to, "bot:8080"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  postgres:
  certificates:
