#!/bin/sh
# Builds the wheel from the source distribution, installs it outside the checkout, and runs the bundled suite there.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" -m build --outdir "$work/dist" "$root" >"$work/build.log" 2>&1 || { cat "$work/build.log"; exit 1; }
"$1" -m venv "$work/venv"
cd "$work"
venv/bin/pip install --quiet --disable-pip-version-check --constraint "$root/constraints.txt" dist/*.whl
FHIR_SANDBOX_CACHE="$work/cache" venv/bin/fhir-sandbox run ehr --agent reference --limit 74 --out run
FHIR_SANDBOX_CACHE="$work/cache" venv/bin/fhir-sandbox run patient --agent solver --limit 4 --out talk --fail-under 1
FHIR_SANDBOX_CACHE="$work/cache" venv/bin/fhir-sandbox run clinic --agent reference --limit 9 --aid references --out cases --fail-under 1
FHIR_SANDBOX_CACHE="$work/cache" venv/bin/fhir-sandbox run shift/titration --level easy --agent solver --limit 1 --out doses --fail-under 1
venv/bin/fhir-sandbox tasks new mine
FHIR_SANDBOX_CACHE="$work/cache" venv/bin/fhir-sandbox tasks check mine --pack mine --limit 2
venv/bin/python -c '
import json, sys
summary = json.load(open("run/summary.json"))
sys.exit(None if summary["passed"] == summary["episodes"] > 0 else "the reference agent failed in the installed wheel")'
