# Neo4j, and replicas of the API behind a proxy. Put NEO4J_PASSWORD and SURPRISAL_TOKEN in .env first: see docs/serving.md.
#   docker compose up --detach
#   docker compose run --rm --volume "$PWD/exports:/exports:ro" api import /exports --corpus mine
#   docker compose run --rm api train --corpus mine
name: surprisal

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?put a password of 8 or more characters in .env}
      NEO4J_server_memory_heap_max__size: ${SURPRISAL_NEO4J_HEAP:-1g}
      NEO4J_server_memory_pagecache_size: ${SURPRISAL_NEO4J_PAGECACHE:-1g}
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_server_http_enabled: 'false'
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_client_allow__telemetry: 'false'
      NEO4J_server_bolt_telemetry_enabled: 'false'
    ports:
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: [CMD, bash, -c, ': < /dev/tcp/127.0.0.1/7687']
      interval: 5s
      start_period: 2m

  api:
    build: .
    init: true
    deploy:
      replicas: ${SURPRISAL_REPLICAS:-2}
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_USERNAME: neo4j
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?}
      # Passed on if set. The API refuses to start without a token, unless SURPRISAL_PUBLIC is true.
      SURPRISAL_TOKEN:
      SURPRISAL_PUBLIC:
      OPENALEX_API_KEY:
    volumes:
      # Keeps an unfinished OpenAlex download between runs.
      - surprisal-home:/home/node/surprisal
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
      interval: 10s
      start_period: 1m

  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    depends_on:
      - api
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro

volumes:
  surprisal-home:
  neo4j-data:
