#!/bin/sh
# Runs tests/frameworks/NAME in an environment of its own: test_framework.sh NAME PYTHON
set -eu
cd "$(dirname "$0")/.."
folder=tests/frameworks/$1
venv=.venv-$1

if ! cmp -s "$folder/requirements.txt" "$venv/.installed"; then
    python=$2
    if [ -f "$folder/least-python" ]; then
        python=$(sh scripts/find_python.sh "$(cat "$folder/least-python")" "$2")
    fi
    "$python" -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$folder/requirements.txt" --editable .
    cp "$folder/requirements.txt" "$venv/.installed"
fi
"$venv/bin/python" -m pytest "$folder"
