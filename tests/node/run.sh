#!/usr/bin/env bash
# Runs scenario.sh on a node that lives in namespaces of its own. `./dev test-node` calls this.
#
# The node's root is an unprivileged user of the machine, so the kernel lets it change no setting of
# the whole machine, and its network has no way out. Real root is needed only to hand it a range of
# user ids and its cgroups.
set -euo pipefail

die() {
    echo "test-node: $*" >&2
    exit 1
}

(($# == 2)) || die "usage: run.sh BINARY TOOLS"
((EUID == 0)) || die "run this as root"
binary=$(realpath "$1") tools=$2
source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# Far above the ids of accounts, and of the ranges in /etc/subuid.
first_id=1900000000
work=$(mktemp -d -t davit-node-XXXXXX)
cgroups=() children=()

clean_up() {
    set +e
    # The end of the node's first process ends its others, and with them its mounts and networks.
    if ((${#children[@]})); then kill -KILL "${children[@]}" && wait; fi 2>/dev/null
    for cgroup in "${cgroups[@]}"; do
        for _ in {1..100}; do
            find "$cgroup" -depth -type d -delete 2>/dev/null && break
            sleep 0.1
        done
        [[ ! -e $cgroup ]] || echo "test-node: cannot remove $cgroup" >&2
    done
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT
trap 'exit 130' INT TERM HUP

make_cgroup() {
    mkdir "$1"
    cgroups+=("$1")
    # A new cpuset of version 1 is empty.
    if [[ -e $1/cpuset.cpu_exclusive ]]; then
        for file in cpuset.cpus cpuset.mems; do cat "$1/../$file" >"$1/$file"; done
    fi
    chown "$first_id:$first_id" "$1"
    find "$1" -maxdepth 1 \( -name 'cgroup.*' -o -name tasks \) -exec chown "$first_id:$first_id" {} +
}

if [[ -e /sys/fs/cgroup/cgroup.controllers ]]; then
    hierarchies=unified
    make_cgroup "/sys/fs/cgroup/${work##*/}"
else
    # Beneath this process's own, so that its limits hold for the node too.
    hierarchies=
    while IFS=: read -r _ controllers path; do
        [[ -n $controllers ]] || continue
        make_cgroup "/sys/fs/cgroup/${controllers#name=}${path%/}/${work##*/}"
        hierarchies+=" $controllers"
    done </proc/self/cgroup
fi

unshare --user sleep 60 &
children=($!)
while [[ /proc/$!/ns/user -ef /proc/self/ns/user ]]; do sleep 0.05; done
for map in uid_map gid_map; do echo "0 $first_id 65536" >"/proc/$!/$map"; done
exec 8<"/proc/$!/ns/user"
kill $! && wait $! 2>/dev/null || true
children=()

mkdir "$work"/{tools,source}
strip -o "$work/davit" "$binary"
chown -R "$first_id:$first_id" "$work"
cd "$work"
(
    for cgroup in "${cgroups[@]}"; do echo "$BASHPID" >"$cgroup/cgroup.procs"; done
    # The node's user may not be able to reach these two folders where they are.
    # shellcheck disable=SC2016
    exec unshare --mount sh -ec 'mount -o bind,ro "$1" tools; mount -o bind,ro "$2" source; shift 2; exec "$@"' \
        sh "$tools" "$source_folder" \
        nsenter --user=/proc/self/fd/8 setpriv --pdeathsig KILL \
        unshare --net --mount --uts --ipc --cgroup --pid --kill-child --mount-proc \
        env -i HOME="$work" HIERARCHIES="$hierarchies" PATH=/usr/sbin:/usr/bin:/sbin:/bin \
        bash source/tests/node/scenario.sh
) &
children=($!)
status=0
wait $! || status=$?
children=()
((status == 0))
