ARG BASE=python:3.12-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/fhir-sandbox \
    && /opt/fhir-sandbox/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM ${BASE}
COPY --from=build /opt/fhir-sandbox /opt/fhir-sandbox
RUN useradd --create-home --uid 10001 sandbox
USER sandbox
WORKDIR /home/sandbox
ENV PATH=/opt/fhir-sandbox/bin:$PATH FHIR_SANDBOX_HOST=0.0.0.0
EXPOSE 8080
ENTRYPOINT ["fhir-sandbox"]
CMD ["serve"]
