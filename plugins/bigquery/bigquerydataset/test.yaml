apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
kind: BigQueryDataset
metadata:
  name: dataset
  labels: {stage: first}
spec:
  location: US
  friendlyName: Test
  description: First
---
apiVersion: bigquery.cnrm.cloud.google.com/v1beta1
kind: BigQueryDataset
metadata:
  name: dataset
  labels: {stage: second}
spec:
  location: US
  friendlyName: Test
  description: Second
