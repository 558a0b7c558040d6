NetworkSecurityAuthzPolicy:
  httpRules[].from.notSources[].resources[].tagValueIDSet.tagValues[]: &tagValues {values: [{external: "2121"}, {external: "4242"}]}
  httpRules[].from.sources[].resources[].tagValueIDSet.tagValues[]: *tagValues
  networkRules[].from.notSources[].resources[].tagValueIDSet.tagValues[]: *tagValues
  networkRules[].from.sources[].resources[].tagValueIDSet.tagValues[]: *tagValues
