apiVersion: artifactregistry.cnrm.cloud.google.com/v1beta1
kind: ArtifactRegistryRepository
metadata:
  name: repository
  labels: {stage: first}
spec:
  location: us-central1
  format: DOCKER
  description: First
---
apiVersion: artifactregistry.cnrm.cloud.google.com/v1beta1
kind: ArtifactRegistryRepository
metadata:
  name: repository
  labels: {stage: second}
spec:
  location: us-central1
  format: DOCKER
  description: Second
