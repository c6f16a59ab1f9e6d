# Two servers that act as one, behind nginx. docs/hosts/hosting.md says how to start it.
name: coverdisk

x-server: &server
  build: { context: .., dockerfile: deploy/Dockerfile }
  command:
    - '--host=::'
    - --trust-proxy
    - --json-log
    - --redis=redis://redis:6379
    - --database=postgres://coverdisk@postgres/coverdisk
  environment:
    PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD}
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
  restart: unless-stopped

services:
  # Each server has a volume of its own, since its outbox holds the scores that PostgreSQL has not yet taken.
  one:
    <<: *server
    volumes: ['one:/data']
  two:
    <<: *server
    volumes: ['two:/data']

  redis:
    image: redis:7
    # It holds the games in play, so each move is synced.
    command: [redis-server, --appendonly, 'yes', --appendfsync, always, --save, '']
    volumes: ['games:/data']
    healthcheck: { test: [CMD, redis-cli, ping], interval: 5s }
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: coverdisk
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD}
    volumes: ['scores:/var/lib/postgresql/data']
    healthcheck: { test: [CMD, pg_isready, --host=127.0.0.1], interval: 5s }
    restart: unless-stopped

  proxy:
    image: nginx:stable
    ports: ['80:80', '443:443']
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      # The whole folder, since the files in live/ are links into archive/.
      - /etc/letsencrypt:/etc/letsencrypt:ro
      - /var/www/certbot:/var/www/certbot:ro
    depends_on:
      one: { condition: service_started, restart: true }
      two: { condition: service_started, restart: true }
    restart: unless-stopped

networks:
  # Without IPv6 of its own, Docker passes every IPv6 visitor on from one IPv4 address, and they would share its limits.
  default:
    enable_ipv6: true
    ipam: { config: [{ subnet: 'fd19:93c0:d15c::/64' }] }

volumes:
  one:
  two:
  games:
  scores:
