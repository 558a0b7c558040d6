apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: topic
---
apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubSubscription
metadata:
  name: subscription
  labels: {stage: first}
spec:
  topicRef: {name: topic}
  ackDeadlineSeconds: 20
  retainAckedMessages: true
---
apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubSubscription
metadata:
  name: subscription
  labels: {stage: second}
spec:
  topicRef: {name: topic}
  ackDeadlineSeconds: 30
  retainAckedMessages: true
