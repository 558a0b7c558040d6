ResourceManagerPolicy:
  listPolicy.allow.all: &inheriting {with: {listPolicy: {inheritFromParent: true}}}
  listPolicy.deny.all: *inheriting
