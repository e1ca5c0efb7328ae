// Medplum's router and in-memory store behind node:http. It takes a port.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { getStatus, indexSearchParameterBundle, indexStructureDefinitionBundle } from "@medplum/core";
import { readJson } from "@medplum/definitions";
import { FhirRouter, MemoryRepository } from "@medplum/fhir-router";

indexStructureDefinitionBundle(readJson("fhir/r4/profiles-types.json"));
indexStructureDefinitionBundle(readJson("fhir/r4/profiles-resources.json"));
indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));
const router = new FhirRouter();
const store = new MemoryRepository();

createServer(async (request, response) => {
  if (request.url === "/health") return response.end();
  const { method, headers } = request;
  const body = method === "GET" ? undefined : JSON.parse(await buffer(request));
  const url = request.url.replace(/^\/fhir\/?/, "");
  const [outcome, resource] = await router.handleRequest(
    { method, url, pathname: "", body, params: {}, query: {}, headers },
    store,
  );
  response.statusCode = getStatus(outcome);
  response.setHeader("Content-Type", "application/fhir+json");
  response.end(JSON.stringify(resource ?? outcome));
}).listen(Number(process.argv[2]), "127.0.0.1");
