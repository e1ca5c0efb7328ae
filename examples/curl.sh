#!/bin/sh
# Opens a task, acts on it and grades it, with curl alone. It exits with 1 unless the episode passed.
#
#     fhir-sandbox serve --token secret
#     FHIR_SANDBOX_TOKEN=secret sh examples/curl.sh [SERVER_URL]
set -eu
server=${1:-http://127.0.0.1:8080}

send() { curl --silent --show-error --fail-with-body --write-out '\n' "$@"; }
control() { send --header "Authorization: Bearer $FHIR_SANDBOX_TOKEN" "$@"; }
# The first such string in the JSON on standard input. With jq, use that.
field() { grep -o "\"$1\":\"[^\"]*\"" | head -n 1 | cut -d '"' -f 4; }
# The id of the first match in a search's reply.
first_id() { grep -o '"fullUrl":"[^"]*"' | head -n 1 | sed 's|.*/||; s|"||'; }

# The owner opens a sandbox with a task.
opened=$(control "$server/control/sandboxes" --data '{"task": "ehr/stop-medication/1"}')
sandbox=$server/control/sandboxes/$(printf %s "$opened" | field id)
fhir=$(printf %s "$opened" | field fhir_url)
trap 'control --request DELETE "$sandbox" >/dev/null' EXIT
printf '%s\n' "$opened"

# The agent has only the prompt and the FHIR URL. It is to stop this patient's simvastatin.
patient=$(send "$fhir/Patient?identifier=27544679" | first_id)
order=$(send "$fhir/MedicationRequest?patient=$patient&status=active&code:text=simvastatin" | first_id)
send --request PATCH "$fhir/MedicationRequest/$order" --header 'Content-Type: application/json-patch+json' --data '[
    {"op": "replace", "path": "/status", "value": "stopped"},
    {"op": "add", "path": "/statusReason", "value": {"text": "muscle pain"}}
]' >/dev/null

# The owner grades it.
verdict=$(control --request POST "$sandbox/grade")
printf '%s\n' "$verdict"
printf '%s\n' "$verdict" | grep -q '^{"passed":true'
