apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: topic
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMServiceAccount
metadata:
  name: account
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPolicyMember
metadata:
  name: grant
spec:
  resourceRef: {kind: PubSubTopic, name: topic}
  role: roles/pubsub.viewer
  memberFrom:
    serviceAccountRef: {name: account}
