resources[].tagValueIDSet.tagValues: {ref: "TagsTagValue {id}", to: ids, as: lastSegment}
ipBlocks[].prefix: {compare: addressRange}
