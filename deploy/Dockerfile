# Build from the repository's root: docker build -f deploy/Dockerfile -t caravanserai .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/caravanserai \
    && python -m pip --python /opt/caravanserai/bin/python install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
# For players' names in other scripts, and emoji. Pillow shapes text only if it finds FriBiDi.
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        libfribidi0 fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/caravanserai /opt/caravanserai
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin caravan \
    && install -d -o caravan -g caravan -m 700 /data /data/backups
# SQLite needs room for a whole copy when it rewrites the database, so that goes on the volume.
ENV PATH=/opt/caravanserai/bin:$PATH \
    CARAVAN_DATA=/data \
    CARAVAN_MONITOR=127.0.0.1:9190 \
    NUMBA_CACHE_DIR=/data/compiled \
    SQLITE_TMPDIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["caravan", "health"]
ENTRYPOINT ["caravan"]
CMD ["run"]
