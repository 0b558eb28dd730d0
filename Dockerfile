# The full image has the compiler that TensorFlow's native binding may need.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

# No Java here: this image uses the Neo4j that NEO4J_URI names.
FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN chmod +x /app/dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/surprisal
USER node
WORKDIR /home/node
ENV SURPRISAL_HOME=/home/node/surprisal
# Made here, so that a volume in its place belongs to this user.
RUN mkdir $SURPRISAL_HOME
EXPOSE 4000
ENTRYPOINT ["surprisal"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4000"]
