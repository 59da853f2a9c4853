#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image that grades each submission.
set -euo pipefail
umask 022

# Submissions run as user nobody, so Python must not live under /root.
home=${LABKIT_HOME:-/opt/labkit}
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
export UV_PYTHON_INSTALL_DIR=$home/python UV_NO_CACHE=1
cd "$(dirname "$0")"
[ -f python-version.txt ] || cd /autograder/source

if ! dpkg --status python3-pip libseccomp2 >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates python3-pip libseccomp2
fi

# Ubuntu 22.04 has Python 3.10, which is too old. uv fetches the version that built this zip.
python3 -m pip install --quiet --upgrade --target "$home/uv" "uv<1"
"$home/uv/bin/uv" venv --clear --no-project --python "$(cat python-version.txt)" "$home/venv"
"$home/uv/bin/uv" pip install --quiet --python "$home/venv" --compile-bytecode \
    --requirement requirements.txt --constraint constraints.txt

# Better that the build fails now than that every student's run does.
"$home/venv/bin/python" -I -m autograder.lms.gradescope.trial "$PWD"
