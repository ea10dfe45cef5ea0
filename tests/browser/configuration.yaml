homeassistant:
  name: Home
  country: GB
  time_zone: UTC
  unit_system: metric
  packages:
    more: !include more.yaml

automation: !include automations.yaml

logger:
  default: warning

input_boolean:
  bolt: {initial: true}
  latch: {initial: true}
  bulb: {}

script:
  feed_the_cat:
    alias: Feed the cat
    sequence: [event: fed]

template:
  - lock:
      - name: Front Door
        state: "{{ is_state('input_boolean.bolt', 'on') }}"
        lock: {action: input_boolean.turn_on, entity_id: input_boolean.bolt}
        unlock: {action: input_boolean.turn_off, entity_id: input_boolean.bolt}
      - name: "Shed <i>*Door*</i> [x](y)"
        default_entity_id: lock.shed
        state: "{{ is_state('input_boolean.latch', 'on') }}"
        lock: {action: input_boolean.turn_on, entity_id: input_boolean.latch}
        unlock: {action: input_boolean.turn_off, entity_id: input_boolean.latch}
    light:
      - name: Kitchen Light
        state: "{{ is_state('input_boolean.bulb', 'on') }}"
        turn_on: {action: input_boolean.turn_on, entity_id: input_boolean.bulb}
        turn_off: {action: input_boolean.turn_off, entity_id: input_boolean.bulb}
