apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: topic
  labels: {stage: first}
spec:
  messageRetentionDuration: 3600s
---
apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: topic
  labels: {stage: second}
spec:
  messageRetentionDuration: 7200s
