#!/usr/bin/env bash
# Prints deploy/davit.yaml: the chart, or the one given, with its default values.
set -euo pipefail

echo '# Rendered from deploy/chart by ./dev manifest. See docs/install.md.'
helm template davit "${1:-$(dirname "${BASH_SOURCE[0]}")/../deploy/chart}" --namespace cnrm-system --kube-version 1.30.0
