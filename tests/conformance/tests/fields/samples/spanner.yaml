SpannerDatabase:
  versionRetentionPeriod: {values: [2d, 3d]}
