apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMCustomRole
metadata:
  name: role
spec:
  title: Test
  description: First
  permissions: [pubsub.topics.get]
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMCustomRole
metadata:
  name: role
spec:
  title: Test
  description: Second
  permissions: [pubsub.topics.get]
