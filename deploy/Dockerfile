# From the project's folder: docker build --file deploy/Dockerfile --tag hbj .

FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY pyproject.toml requirements.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/hbj \
    && /opt/hbj/bin/pip install --no-cache-dir --constraint requirements.txt ".[postgres]"

FROM python:3.13-slim-trixie
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --home-dir /data hbj \
    && install --directory --owner hbj --group hbj --mode 700 /data
COPY --from=build /opt/hbj /opt/hbj
# The cache holds the compiled code of `expert`, so that a restart does not compile it again.
ENV PATH=/opt/hbj/bin:$PATH \
    XDG_CACHE_HOME=/data/cache \
    HBJ_DB=/data/rooms.db \
    HBJ_HOST=0.0.0.0 \
    HBJ_NO_BROWSER=1 \
    HBJ_LOG_LEVEL=info
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8021
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8021); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["hbj", "serve"]
