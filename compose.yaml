# Put POSTGRES_PASSWORD (letters and digits) in a .env file beside this one, then: docker compose up
# The host's link is in the output of: docker compose logs prival
services:
  prival:
    build: .
    restart: unless-stopped
    command:
      - prival
      - serve
      - --host=0.0.0.0
      - --port=8080
      - --public-url=${PUBLIC_URL:-http://localhost:8080}
      - --data=postgres://prival@database/prival
    environment:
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
