apiVersion: logging.cnrm.cloud.google.com/v1beta1
kind: LoggingLogMetric
metadata:
  name: metric
spec:
  projectRef: {external: projects/test-project}
  filter: severity>=EMERGENCY
  description: First
---
apiVersion: logging.cnrm.cloud.google.com/v1beta1
kind: LoggingLogMetric
metadata:
  name: metric
spec:
  projectRef: {external: projects/test-project}
  filter: severity>=EMERGENCY
  description: Second
