# Build from the repository's root: docker build -f apps/server/Dockerfile -t census-server .
FROM node:22-bookworm-slim AS build
WORKDIR /src
ENV CI=true
RUN npm install --global pnpm@10.34.10
COPY . .
RUN pnpm install --frozen-lockfile --filter . --filter @census/server... \
  && pnpm --filter @census/web --filter @census/server run build \
  && pnpm --filter @census/server deploy --prod --legacy /app

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 CENSUS_HOME=/data
# uv resolves the dependencies of Python servers. It needs a Python to ask, and runs no package's code.
COPY --from=ghcr.io/astral-sh/uv:0.12.21 /uv /usr/local/bin/uv
RUN apt-get update && apt-get install -y --no-install-recommends python3 ca-certificates \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
RUN chmod +x /app/dist/bin.js \
  && ln -s /app/dist/bin.js /usr/local/bin/census-server \
  && install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["census-server"]
