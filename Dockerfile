FROM python:3.14-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /app
COPY . .
RUN uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.14-slim
RUN useradd --system --uid 999 newearth && install -d -o newearth -m 700 /data
COPY --from=build /app/.venv /app/.venv
ENV PATH=/app/.venv/bin:$PATH NEWEARTH_DATABASE=/data/newearth.db
USER newearth
WORKDIR /data
VOLUME /data
ENTRYPOINT ["newearth"]
