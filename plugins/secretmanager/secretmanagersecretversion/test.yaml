apiVersion: v1
kind: Secret
metadata:
  name: payload
stringData: {text: made up for this test}
---
apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
kind: SecretManagerSecret
metadata:
  name: secret
spec:
  replication: {automatic: true}
---
apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
kind: SecretManagerSecretVersion
metadata:
  name: version
spec:
  secretRef: {name: secret}
  enabled: true
  secretData:
    valueFrom:
      secretKeyRef: {name: payload, key: text}
---
apiVersion: secretmanager.cnrm.cloud.google.com/v1beta1
kind: SecretManagerSecretVersion
metadata:
  name: version
spec:
  secretRef: {name: secret}
  enabled: false
  secretData:
    valueFrom:
      secretKeyRef: {name: payload, key: text}
