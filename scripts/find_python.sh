#!/bin/sh
# Prints a Python of this version or later, the preferred one if it will do: find_python.sh VERSION [PREFERRED]
for python in "${2:-python3}" "python$1" python3.13 python3.14 "${PYENV_ROOT:-$HOME/.pyenv}/versions/$1".*/bin/python; do
    if "$python" -c "import sys; sys.exit(sys.version_info < (${1%.*}, ${1#*.}))" 2>/dev/null; then
        echo "$python"
        exit
    fi
done
echo "Python $1 or later is needed: install it, or name it as in make PYTHON=/path/to/python$1" >&2
exit 1
