apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
kind: PubSubSchema
metadata:
  name: schema
spec:
  projectRef: {external: projects/test-project}
  type: PROTOCOL_BUFFER
  definition: 'syntax = "proto3"; message Note { string text = 1; }'
