apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeNetwork
metadata:
  name: network
spec:
  autoCreateSubnetworks: false
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeSubnetwork
metadata:
  name: subnetwork
spec:
  networkRef: {name: network}
  region: us-central1
  ipCidrRange: 10.0.0.0/24
  privateIpGoogleAccess: false
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeSubnetwork
metadata:
  name: subnetwork
spec:
  networkRef: {name: network}
  region: us-central1
  ipCidrRange: 10.0.0.0/24
  privateIpGoogleAccess: true
