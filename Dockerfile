FROM node:20-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/CREDITS.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/packs packs
RUN chmod +x dist/cli/main.js && ln -s /app/dist/cli/main.js /usr/local/bin/prival && install -d -o node /data
USER node
ENV PRIVAL_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080/api/health').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["prival", "serve", "--host", "0.0.0.0", "--port", "8080"]
