#!/usr/bin/env bash
# Installs the chart as docs/install.md does, runs examples/payments, deletes the leader's pod, upgrades
# and uninstalls. It is the first process of the namespaces that run.sh makes.
set -euo pipefail

(($$ == 1)) || { echo "run this through ./dev test-node" >&2 && exit 1; }
# shellcheck source=tests/node/node.sh
source source/tests/node/node.sh

simulator=$address:8085
project=payments-prod team=team-payments
topic=pubsub.googleapis.com/v1/projects/$project/topics/orders
bucket=storage.googleapis.com/storage/v1/b/$project-receipts

exec 3>&2
explain_failure() {
    (($? != 0)) || return 0
    set +e
    tail -n 15 logs/{awaited,containerd,kubelet}.log /var/log/pods/*/davit/*.log
    kubectl --request-timeout 5s get pods,events -n cnrm-system
    echo "test-node: FAILED in: $current"
} >&3 2>&1
trap explain_failure EXIT

step() {
    current=$*
    echo "== ${SECONDS}s: $*"
}
own() { kubectl -n cnrm-system "$@"; }
payments() { kubectl -n "$team" "$@"; }
# cloud PATH [BODY]
cloud() { curl -fsS "$simulator/$1" ${2:+--json "$2"}; }
cloud_has() { [[ $(cloud "$1") == *"$2"* ]]; }
leader() { own get lease davit -o 'jsonpath={.spec.holderIdentity}' | cut -d_ -f1; }
has_pods() { (($(own get pods -o name | wc -l) == $1)); }
is_led_by() { [[ $(leader) == "$1" ]]; }

install_chart() {
    helm "$1" davit source/deploy/chart -n cnrm-system --set "image.repository=$registry/davit" --wait \
        --set "extraArgs={--cloud-endpoint=http://$simulator}" \
        --set "extraEnv[0].name=GCE_METADATA_HOST,extraEnv[0].value=$simulator" "${@:2}" >logs/helm.log
}

# The simulator checks the API server's own tokens, as Workload Identity does.
give_team_an_identity() {
    local email=manager@$project.iam.gserviceaccount.com accounts=iam.googleapis.com/v1/projects/$project/serviceAccounts
    local pool cluster
    pool=$(curl -fsS -H 'Metadata-Flavor: Google' "$simulator/computeMetadata/v1/project/project-id")
    cluster=https://container.googleapis.com/v1/projects/$pool/locations/us-central1/clusters/simulated
    {
        cloud _sim/issuers '{"audience": "identitynamespace:'"$pool.svc.id.goog:$cluster"'",
            "issuer": "https://kubernetes.default.svc", "jwks": '"$(kubectl get --raw /openid/v1/jwks)"'}'
        cloud "$accounts" '{"accountId": "manager"}'
        cloud "$accounts/$email:setIamPolicy" '{"policy": {"bindings": [{"role": "roles/iam.workloadIdentityUser",
            "members": ["serviceAccount:'"$pool.svc.id.goog[cnrm-system/cnrm-controller-manager-$team]"'"]}]}}'
    } >/dev/null
    kubectl apply -f source/examples/payments/00-namespace.yaml -f - <<YAML
apiVersion: core.cnrm.cloud.google.com/v1beta1
kind: ConfigConnector
metadata: {name: configconnector.core.cnrm.cloud.google.com}
spec: {mode: namespaced}
---
apiVersion: core.cnrm.cloud.google.com/v1beta1
kind: ConfigConnectorContext
metadata: {name: configconnectorcontext.core.cnrm.cloud.google.com, namespace: $team}
spec: {googleServiceAccount: $email}
YAML
}

expect_edit_to_arrive() {
    payments patch pubsubtopic orders --type merge -p '{"spec": {"messageRetentionDuration": "'"$1"'"}}'
    await "the edit" cloud_has "$topic" "\"$1\""
}

# Each pod has passed its probes without a restart, and the kernel holds it to the chart's terms.
check_pods() {
    await "two pods" has_pods 2
    own wait pods --all --for condition=Ready --timeout 120s >/dev/null
    local pod id restarts process line memory
    own get pods --no-headers -o custom-columns=:metadata.name,:status.containerStatuses[0].containerID,:status.containerStatuses[0].restartCount >pods.txt
    while read -r pod id restarts; do
        ((restarts == 0)) || fail "$pod has restarted"
        id=${id#*//}
        process=/proc/$(<"/run/containerd/io.containerd.runtime.v2.task/k8s.io/$id/init.pid")
        for line in 'Uid:.65532' 'CapBnd:.0*$' 'NoNewPrivs:.1' 'Seccomp:.2'; do
            grep -q "^$line" "$process/status" || fail "$pod lacks $line"
        done
        grep -q ' / ro,' "$process/mountinfo" || fail "$pod can write to its root"
        memory=$(find /sys/fs/cgroup -path "*/$id/*" \( -name memory.max -o -name memory.limit_in_bytes \))
        (($(<"$memory") == 1 << 30)) || fail "$pod does not have the chart's memory limit"
        echo "$pod: $(awk '/^VmHWM/ {print int($2 / 1024)}' "$process/status") MiB resident at most"
    done <pods.txt
}

step "Starting the node"
make_machine
start simulator ./davit simulate --listen "$simulator" --discovery-dir tools/discovery
start_registry
start_control_plane
start_node

step "Installing"
source/scripts/image.sh ./davit "$registry/davit:$(./davit --version | cut -d' ' -f2)" 2>logs/image.log
kubectl create namespace cnrm-system
kubectl label namespace cnrm-system pod-security.kubernetes.io/enforce=restricted
install_chart install

step "Running examples/payments"
give_team_an_identity
kubectl apply -f source/examples/payments
payments wait -f source/examples/payments/bucket.yaml -f source/examples/payments/publisher.yaml \
    -f source/examples/payments/subscription.yaml --for condition=Ready --timeout 180s
cloud_has "$bucket/iam" group:finance@example.com
cloud_has _sim/requests "\"principal\":\"manager@$project"
check_pods

step "Deleting the leader's pod"
former=$(leader)
standby=$(grep -v "^$former " pods.txt | cut -d' ' -f1)
own delete pod "$former" --wait=false
await "the standby to lead" is_led_by "$standby"
expect_edit_to_arrive 700s
check_pods

step "Upgrading, to a cache that outlives the pods"
mkdir volume
kubectl apply -f - <<YAML
apiVersion: v1
kind: PersistentVolume
metadata: {name: cache}
spec:
  capacity: {storage: 2Gi}
  accessModes: [ReadWriteMany]
  local: {path: $HOME/volume}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: Exists}]}]}}
YAML
install_chart upgrade --set persistentCache.enabled=true,zoneSpread=DoNotSchedule
check_pods
expect_edit_to_arrive 800s
own scale deployment davit --replicas 0
await "the pods to go" has_pods 0
stat -c '%i %n' volume/davit/*.compiled >compiled.txt
own scale deployment davit --replicas 2
expect_edit_to_arrive 900s
check_pods
stat -c '%i %n' volume/davit/*.compiled | grep -vxFf - compiled.txt && fail "the new pods compiled these again"

step "Uninstalling"
helm uninstall davit -n cnrm-system --wait
await "the pods to go" has_pods 0
own get secret davit-journal-key -o name
payments get pubsubtopic orders -o name
cloud_has "$topic" '"900s"'
if cloud_has _sim/requests '"method":"DELETE"'; then fail "something was deleted in the cloud"; fi

step "Passed"
