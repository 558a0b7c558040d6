# `davit plugin test` creates the first object, then updates it to each that follows.
apiVersion: tasks.example.com/v1beta1
kind: TaskQueue
metadata:
  name: emails
spec:
  location: us-central1
  maxPerSecond: 10
  retryConfig: {maxAttempts: 5, maxBackoff: 60s}
---
apiVersion: tasks.example.com/v1beta1
kind: TaskQueue
metadata:
  name: emails
spec:
  location: us-central1
  maxPerSecond: 50
  retryConfig: {maxAttempts: 8, maxBackoff: 60s}
