#!/usr/bin/env bash
# Prints deploy/chart/crd-names.yaml from the kinds' sources, so that it needs no build.
set -euo pipefail

echo "# The built-in kinds that have Config Connector's names. Written by ./dev manifest."
for schema in "$(dirname "${BASH_SOURCE[0]}")"/../plugins/*/*/schema.yaml; do
    folder=${schema%/*}
    group=$(grep -shm1 '^group: ' "$folder/kind.yaml" || grep -m1 '^group: ' "$folder/../service.yaml")
    if plural=$(grep -m1 '^plural: ' "$schema"); then echo "- ${plural#* }.${group#* }"; fi
done | LC_ALL=C sort
