# From the repository's root, with the token in .env:
#   docker volume create caravanserai_backups
#   docker compose -f deploy/compose.yaml up -d --build
name: caravanserai

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      CARAVAN_DATA: /data # whatever .env says, since nothing else is kept
    volumes:
      - data:/data
      - backups:/data/backups
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, caravan, health]
      interval: 30s
      timeout: 10s
      start_period: 60s
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # it rotates

volumes:
  data:
  backups:
    name: caravanserai_backups
    external: true # so that `down -v` leaves it
