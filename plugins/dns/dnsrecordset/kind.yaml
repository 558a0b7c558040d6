kind: DNSRecordSet
core: true
crate: davit-plugin-dnsrecordset
name: projects/{project}/managedZones/{managedZone}/rrsets/{record}/{type}
vars: {record: $spec.name}

get:
  call: GET projects/{project}/managedZones/{managedZone}/rrsets?name={record}&type={type}
  select: rrsets
  match: {"$item.name:lower": "$spec.name:lower | {record}", $item.type: "{type}"}
list: {call: "GET projects/{project}/managedZones/{managedZone}/rrsets", select: rrsets, id: name/type}
create:
  call: &change POST projects/{project}/managedZones/{managedZone}/changes
  body: {additions: [$body]}
# A deletion must repeat the record set exactly, so a change that raced with another one fails.
update:
  call: *change
  style: replace
  body:
    additions: [$body]
    deletions: &live
      - {name: $live.name, type: $live.type, ttl: $live.ttl, rrdatas: $live.rrdatas, routingPolicy: $live.routingPolicy}
reads:
  - {call: "GET projects/{project}/managedZones/{managedZone}", phase: delete, when: {$live.type: NS}, into: zone}
# A zone's own NS and SOA records cannot be deleted.
delete:
  - {call: *change, when: {$live.type: {not: [NS, SOA]}}, body: {deletions: *live}}
  - {call: *change, when: {$live.type: NS, $live.name: {not: $live.zone.dnsName}}, body: {deletions: *live}}
operation:
  call: GET projects/{project}/managedZones/{managedZone}/changes/{operation}
  params: {operation: $item.id}
  done: {$item.status: done}

oneOf:
  - [rrdatas, routingPolicy]
  - [routingPolicy.geo, routingPolicy.wrr, routingPolicy.primaryBackup]
include:
  routingPolicy.geo[].healthCheckedTargets: targets.yaml
  routingPolicy.wrr[].healthCheckedTargets: targets.yaml
  routingPolicy.primaryBackup.primary: targets.yaml
  routingPolicy.primaryBackup.backupGeo[].healthCheckedTargets: targets.yaml
fields:
  managedZoneRef: {ref: DNSManagedZone}
  name: {to: name, compare: caseless}
  type: type
  rrdatas: {set: true}
  rrdatasRefs: &data {to: rrdatas, set: true, ref: "ComputeAddress {status.observedState.address} | {spec.address}"}
  routingPolicy.enableGeoFencing: geo.enableFencing
  routingPolicy.geo: geo.items
  routingPolicy.geo[].rrdatasRefs: *data
  routingPolicy.healthCheckRef: {ref: ComputeHealthCheck, format: "projects/{project}/global/healthChecks/{value}", as: selfLink}
  routingPolicy.primaryBackup.backupGeo: backupGeoTargets.items
  routingPolicy.primaryBackup.backupGeo[].rrdatasRefs: *data
  routingPolicy.primaryBackup.enableGeoFencingForBackups: backupGeoTargets.enableFencing
  routingPolicy.primaryBackup.primary: primaryTargets
  routingPolicy.primaryBackup.trickleRatio: trickleTraffic
  routingPolicy.wrr: wrr.items
  routingPolicy.wrr[].rrdatasRefs: *data

export:
  list:
    - under: [DNSManagedZone]
      skip: [{when: {serviceDirectoryConfig: .+}, because: Service Directory has the zone's records}]
      call: GET {name}/rrsets
      select: rrsets
      name: "{name}/rrsets/{$item.name}/{$item.type}"
  skip:
    - link: &zone projects/{project}/managedZones/{managedZone}
    - {when: {type: NS|SOA}, link: *zone, whose: {dnsName: "{record}"}, because: it comes with its zone}
