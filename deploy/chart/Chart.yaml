apiVersion: v2
name: davit
description: Manages Google Cloud resources as Kubernetes objects
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.30.0-0"
