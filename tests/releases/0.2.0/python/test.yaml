# `davit plugin test` creates the first object, then updates it to each that follows.
apiVersion: workflows.example.com/v1beta1
kind: Workflow
metadata:
  name: greet
spec:
  location: us-central1
  description: Says Hello
  definition:
    main:
      steps:
        - answer: {return: Hello}
---
apiVersion: workflows.example.com/v1beta1
kind: Workflow
metadata:
  name: greet
spec:
  location: us-central1
  description: Says Goodbye
  definition:
    main:
      steps:
        - answer: {return: Goodbye}
