# From the top of a checkout: docker build -f deploy/Dockerfile -t coverdisk .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --pack-destination /tmp

FROM node:22-slim
COPY --from=build /tmp/coverdisk-*.tgz /tmp/
RUN npm install --global /tmp/coverdisk-*.tgz && rm /tmp/coverdisk-*.tgz && install -d -o node /data
USER node
VOLUME /data
EXPOSE 1993
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:1993/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["coverdisk", "serve", "--host", "0.0.0.0", "--dir", "/data"]
