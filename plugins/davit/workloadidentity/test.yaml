apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubTopic
metadata:
  name: topic
---
apiVersion: davit.dev/v1beta1
kind: WorkloadIdentity
metadata:
  name: worker
spec:
  roles: [roles/logging.logWriter]
  grants:
    - role: roles/pubsub.viewer
      resourceRef: {kind: PubSubTopic, name: topic}
---
apiVersion: davit.dev/v1beta1
kind: WorkloadIdentity
metadata:
  name: worker
spec:
  roles: [roles/logging.logWriter]
  grants:
    - role: roles/pubsub.publisher
      resourceRef: {kind: PubSubTopic, name: topic}
