apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeNetwork
metadata:
  name: network
spec:
  autoCreateSubnetworks: false
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeFirewall
metadata:
  name: firewall
spec:
  networkRef: {name: network}
  description: Test
  sourceRanges: [10.0.0.0/24]
  allow:
    - {protocol: tcp, ports: ["80"]}
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeFirewall
metadata:
  name: firewall
spec:
  networkRef: {name: network}
  description: Test
  sourceRanges: [10.0.0.0/24]
  allow:
    - {protocol: tcp, ports: ["443"]}
