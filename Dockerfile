# Any image with Python 3.11 or later, its venv module and useradd.
ARG BASE=python:3.12-slim

FROM ${BASE} AS build
ARG PIP_INDEX_URL
ARG EXTRAS=imaging,llm,mcp,postgres
COPY . /source
RUN python3 -m venv /opt/fhir-sandbox \
    && /opt/fhir-sandbox/bin/pip install --quiet --no-cache-dir --constraint /source/constraints.txt "/source[${EXTRAS}]"
# A start leaves the default population in the cache. Any user must be able to read all of it.
RUN FHIR_SANDBOX_CACHE=/opt/fhir-sandbox/cache \
    /opt/fhir-sandbox/bin/python -c "import fhir_sandbox; fhir_sandbox.Server(listen=False).start().close()" \
    && chmod -R a+rX /opt/fhir-sandbox

FROM ${BASE}
RUN useradd --create-home --uid 10001 sandbox && install -d -m 1777 /data
COPY --from=build /opt/fhir-sandbox /opt/fhir-sandbox
ENV PATH=/opt/fhir-sandbox/bin:$PATH FHIR_SANDBOX_CACHE=/opt/fhir-sandbox/cache FHIR_SANDBOX_HOST=0.0.0.0
USER 10001
WORKDIR /data
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=5s --start-period=120s CMD ["python", "-I", "-S", "-c", "import http.client, os; \
own = http.client.HTTPConnection(os.getenv('FHIR_SANDBOX_HOST') or '127.0.0.1', int(os.getenv('FHIR_SANDBOX_PORT') or 8080)); \
own.request('GET', '/health'); raise SystemExit(own.getresponse().status != 200)"]
ENTRYPOINT ["fhir-sandbox"]
CMD ["serve"]
