# From the project's folder: docker build -f deploy/Dockerfile -t resistance .

FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /build
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
ENV UV_PROJECT_ENVIRONMENT=/opt/resistance UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy
RUN uv sync --locked --no-dev --no-editable --extra postgresql --extra metrics

FROM python:3.11-slim
RUN useradd --system --uid 999 resistance && install -d -o resistance -m 700 /data
COPY --from=build /opt/resistance /opt/resistance
ENV PATH=/opt/resistance/bin:$PATH RESISTANCE_DATABASE=sqlite:////data/resistance.db
USER 999
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["resistance"]
CMD ["serve", "--no-browser"]
