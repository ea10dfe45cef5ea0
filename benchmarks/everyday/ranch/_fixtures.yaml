unit_system: us_customary
time_zone: America/Denver
areas: [{name: Loft}, {name: Den}, {name: Shed}]
devices:
  - {id: in_shed, name: Satellite, area: shed}
entities:
  - {id: climate.loft, name: Loft Thermostat, area: loft, state: heat, attributes: {temperature: 66, current_temperature: 65}}
  - {id: light.loft, name: Rafter Light, area: loft, state: "off", attributes: {brightness: 100}}
  - {id: light.den, name: Light, area: den, state: "on"}
  - {id: light.shed, name: Work Bulb, area: shed, state: "on"}
  - {id: weather.home, name: Weather, state: sunny, attributes: {temperature: 59}}
  - {id: todo.camping, name: Camping List, attributes: {todo_items: [Tent pegs]}}
  - {id: todo.feed, name: Feed List, attributes: {todo_items: [Oats]}}
  - {id: todo.gifts, name: Gift List, attributes: {todo_items: [Scarf]}}
  - {id: todo.groceries, name: Grocery List, attributes: {todo_items: [Beans]}}
  - {id: todo.hardware, name: Hardware List, attributes: {todo_items: [Hinges]}}
  - {id: todo.pharmacy, name: Pharmacy List, attributes: {todo_items: [Aspirin]}}
  - {id: todo.vet, name: Vet List, attributes: {todo_items: [Flea collars]}}
