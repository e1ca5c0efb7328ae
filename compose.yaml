# Two servers on one PostgreSQL. Either answers for any sandbox. See docs/guides/scaling.md.
x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    FHIR_SANDBOX_DB: postgresql://ehr@postgres/ehr
    FHIR_SANDBOX_TOKEN: ${FHIR_SANDBOX_TOKEN:?choose a control token}
    FHIR_SANDBOX_WORKERS: ${FHIR_SANDBOX_WORKERS:-2}
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}

services:
  first:
    <<: *server
    ports: ["127.0.0.1:8080:8080"]
  second:
    <<: *server
    ports: ["127.0.0.1:8081:8080"]
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300] # a worker takes up to 12
    environment:
      POSTGRES_USER: ehr
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, since the image first starts a temporary server on a socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ehr]
      interval: 2s
      retries: 60
    volumes: ["postgres:/var/lib/postgresql/data"]

volumes:
  postgres:
