apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
kind: SecretManagerSecret
metadata:
  name: secret
  labels: {stage: first}
spec:
  replication: {automatic: true}
  annotations: {purpose: first}
---
apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
kind: SecretManagerSecret
metadata:
  name: secret
  labels: {stage: second}
spec:
  replication: {automatic: true}
  annotations: {purpose: second}
