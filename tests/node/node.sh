# shellcheck shell=bash
# A cluster of one node, a registry and the simulator, inside the namespaces that run.sh has made.

: "${HIERARCHIES:?}"
for folder in cluster/bin deploy/bin containerd/usr/bin runc/usr/sbin docker-registry/usr/bin; do
    PATH=$HOME/tools/$folder:$PATH
done
export KUBECONFIG=$HOME/kubeconfig
# The address of the Service `kubernetes`. The node has it, so pods need no kube-proxy.
address=10.96.0.1
registry=127.0.0.1:5000

# start NAME COMMAND…
start() { "${@:2}" >"$HOME/logs/$1.log" 2>&1 & }

# await WHAT COMMAND…
await() {
    local deadline=$((SECONDS + 300))
    until "${@:2}" >"$HOME/logs/awaited.log" 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 1
    done
}

fail() {
    echo "test-node: $*" >&2
    exit 1
}

make_machine() {
    mkdir logs
    hostname node
    ip link set lo up
    ip address add "$address/32" dev lo
    mount -t tmpfs tmpfs /run
    for folder in /var/lib /var/log; do
        mkdir -p "$HOME$folder"
        mount --bind "$HOME$folder" "$folder"
    done
    mount -t sysfs sysfs /sys
    if [[ $HIERARCHIES == unified ]]; then
        mount -t cgroup2 cgroup2 /sys/fs/cgroup
        # A cgroup that has processes cannot pass controllers on.
        mkdir /sys/fs/cgroup/system
        echo $$ >/sys/fs/cgroup/system/cgroup.procs
        sed -E 's/[^ ]+/+&/g' /sys/fs/cgroup/cgroup.controllers >/sys/fs/cgroup/cgroup.subtree_control
        return
    fi
    mount -t tmpfs tmpfs /sys/fs/cgroup
    for controllers in $HIERARCHIES; do
        mkdir "/sys/fs/cgroup/${controllers#name=}"
        mount -t cgroup -o "${controllers/#name=/none,name=}" cgroup "/sys/fs/cgroup/${controllers#name=}"
    done
}

start_control_plane() {
    local token certificate=(openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256)
    token=$(openssl rand -hex 16)
    {
        "${certificate[@]}" -subj /CN=authority -keyout ca.key -out ca.crt
        "${certificate[@]}" -subj /CN=server -keyout server.key -out server.crt -CA ca.crt -CAkey ca.key \
            -addext "subjectAltName=IP:$address" -addext basicConstraints=CA:FALSE
        openssl genrsa -out accounts.key
        echo "$token,admin,admin,system:masters" >tokens.csv
        kubectl config set-cluster node --server "https://$address" --certificate-authority "$HOME/ca.crt"
        kubectl config set-credentials admin --token "$token"
        kubectl config set-context node --cluster node --user admin
        kubectl config use-context node
    } >logs/keys.log 2>&1
    start etcd etcd --data-dir etcd --unsafe-no-fsync --experimental-watch-progress-notify-interval=5s \
        --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
    # This etcd cannot serve streaming lists.
    start kube-apiserver kube-apiserver --etcd-servers http://127.0.0.1:2379 --feature-gates WatchList=false \
        --bind-address "$address" --advertise-address "$address" --secure-port 443 \
        --service-cluster-ip-range 10.96.0.0/24 --endpoint-reconciler-type none \
        --tls-cert-file server.crt --tls-private-key-file server.key --token-auth-file tokens.csv \
        --authorization-mode RBAC --service-account-issuer https://kubernetes.default.svc \
        --service-account-key-file accounts.key --service-account-signing-key-file accounts.key
    await "the API server" kubectl get --raw /readyz
    local common=(--kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0)
    start kube-scheduler kube-scheduler "${common[@]}"
    start kube-controller-manager kube-controller-manager "${common[@]}" --root-ca-file ca.crt \
        --service-account-private-key-file accounts.key --flex-volume-plugin-dir "$HOME/flex"
}

start_registry() {
    echo "{version: 0.1, storage: {filesystem: {rootdirectory: $HOME/registry}}, http: {addr: '$registry'}}" >registry.yml
    start registry docker-registry serve registry.yml
    await "the registry" curl -fsS "$registry/v2/"
    # Every pod has a container that only holds its namespaces.
    echo 'int pause(void); int main(void) { return pause(); }' | cc -static -x c -o pause -
    tar -cf pause.tar pause
    {
        crane append --oci-empty-base --new_layer pause.tar --new_tag "$registry/pause:1"
        crane mutate --entrypoint /pause --set-platform "linux/$(dpkg --print-architecture)" "$registry/pause:1"
    } >logs/pause.log 2>&1
}

start_node() {
    mkdir cni
    # A pod's only route leads to the node.
    cat >cni/pods.conflist <<JSON
{"cniVersion": "1.0.0", "name": "pods", "plugins": [
  {"type": "ptp", "ipam": {"type": "host-local", "subnet": "10.244.0.0/24", "routes": [{"dst": "$address/32"}]}}
]}
JSON
    cat >containerd.toml <<TOML
version = 2
disabled_plugins = ["io.containerd.internal.v1.opt"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "$registry/pause:1"
# What containerd needs in a user namespace.
disable_apparmor = true
restrict_oom_score_adj = true
disable_hugetlb_controller = true
[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "$HOME/tools/containernetworking-plugins/usr/lib/cni"
conf_dir = "$HOME/cni"
TOML
    cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
featureGates: {KubeletInUserNamespace: true}
failSwapOn: false
enableServer: false
makeIPTablesUtilChains: false
resolvConf: ""
volumePluginDir: $HOME/flex
# The machine's disk is not the node's to manage.
evictionHard: {memory.available: 100Mi}
imageGCHighThresholdPercent: 100
YAML
    start containerd containerd --config containerd.toml
    await containerd ctr version
    start kubelet kubelet --config kubelet.yaml --kubeconfig "$KUBECONFIG" --node-ip "$address" \
        --node-labels topology.kubernetes.io/zone=a
    await "the node" is_node_ready $!
}

is_node_ready() {
    [[ -d /proc/$1 ]] || fail "the kubelet has exited"
    kubectl wait node/node --for condition=Ready --timeout 0
}
