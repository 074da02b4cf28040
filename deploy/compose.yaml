# From the checkout: docker compose -f deploy/compose.yaml up -d --build
name: brink

services:
  brink:
    build: ..
    env_file: ../.env
    volumes:
      - data:/brink/data
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
