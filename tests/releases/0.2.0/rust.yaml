# `davit plugin test` creates the first object, then updates it to each that follows.
apiVersion: scheduler.example.com/v1beta1
kind: SchedulerJob
metadata:
  name: refresh
spec:
  location: us-central1
  url: https://example.com/refresh
  schedule: 0 3 * * *
---
apiVersion: scheduler.example.com/v1beta1
kind: SchedulerJob
metadata:
  name: refresh
spec:
  location: us-central1
  url: https://example.com/refresh
  everyMinutes: 15
