# A card room with HTTPS, as docs/hosts/operations.md describes. In this folder:
#   echo DOMAIN=cards.example.org > .env && docker compose up --detach --build

name: hbj

services:
  room:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      HBJ_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=cards.example.org in deploy/.env}
      # Docker's own networks. The room publishes no port, so visitors reach it only through Caddy.
      HBJ_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 32768
    logging:
      driver: local # Unlike the default, it limits the log's size.
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging:
      driver: local
    restart: unless-stopped

volumes:
  data:
  certificates:
