apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeHealthCheck
metadata:
  name: check
spec:
  location: global
  description: Test
  checkIntervalSec: 10
  httpHealthCheck: {port: 8080}
---
apiVersion: compute.cnrm.cloud.google.com/v1beta1
kind: ComputeHealthCheck
metadata:
  name: check
spec:
  location: global
  description: Test
  checkIntervalSec: 20
  httpHealthCheck: {port: 8080}
