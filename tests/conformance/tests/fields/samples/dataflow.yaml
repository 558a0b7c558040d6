# The simulator lets only a job whose template has PubSub in its path be updated.
DataflowJob:
  templateGcsPath: {values: ["gs://templates/PubSub-sample-21", "gs://templates/PubSub-sample-42"]}
DataflowFlexTemplateJob:
  containerSpecGcsPath: {values: ["gs://templates/PubSub-sample-21", "gs://templates/PubSub-sample-42"]}
