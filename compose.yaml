# Put POSTGRES_PASSWORD (letters and digits) in a .env file beside this one, then: docker compose up
# The host's link is in the output of: docker compose logs prival
services:
  prival:
    build: .
    restart: unless-stopped
    environment:
      PRIVAL_DATA: postgres://prival@database/prival
      PRIVAL_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
      PRIVAL_TELEGRAM_TOKEN: ${PRIVAL_TELEGRAM_TOKEN:-}
      HTTPS_PROXY: ${PRIVAL_PROXY:-}
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    ports:
      - "8080:8080"
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: prival
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=prival]
      interval: 5s
      retries: 12

volumes:
  database:
